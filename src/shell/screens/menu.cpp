#include "arcade/gfx/easing.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/kept_runs.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/menu_layout.hpp"
#include "shell/parts/preview.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr int preview_rest_ticks = 30 * ticks_per_second;

struct MenuTool {
    std::string_view id;
    std::string_view icon;
    std::string_view label;
    void (*open)(Context&, const game::Descriptor& chosen);
};

/// Quitting is last, since not every machine can.
constexpr auto menu_tools = std::to_array<MenuTool>({
    {"daily", "calendar", "daily.title",
     [](Context& context, const game::Descriptor&) { open_daily(context); }},
    {"scores", "trophy", "scores.title",
     [](Context& context, const game::Descriptor& chosen) {
         open_scores(context, context.host_of(chosen).selection());
     }},
    {"achievements", "medal", "awards.title", open_achievements},
    {"settings", "settings", "settings.title",
     [](Context& context, const game::Descriptor&) { open_settings(context); }},
    {"quit", "quit", "menu.quit",
     [](Context& context, const game::Descriptor&) { context.quit_requested = true; }},
});

class MenuScreen final : public Screen {
public:
    explicit MenuScreen(Context& context)
        : Screen(context, std::string(last_played(context).id)),
          chosen_(&last_played(context)),
          kept_(context) {
        read_best_scores();
    }

    std::string_view name() const override { return "menu"; }

    void compose(ui::Page page, float blend) override {
        draw_night(page);
        // The next screen's costliest picture, once the focus has settled.
        if (preview_ && focus_.age() > 8) draw_game_scenery(page.canvas.backstage(), page.bounds, *chosen_);
        const std::size_t tool_count = menu_tools.size() - (context_.machine.can_quit() ? 0 : 1);
        const MenuLayout layout(page.bounds, context_.catalog.size(), tool_count);
        // It bobs only while the preview plays, so that a resting menu is still.
        const float bob = preview_ && !page.canvas.calm() ? 4 * gfx::pulse(static_cast<float>(age_), 200) : 0;
        page.canvas.shifted({0, bob}).picture("shell/logo", ui::fitted({640, 200}, layout.logo));
        for (std::size_t index = 0; index < context_.catalog.size(); ++index)
            draw_card(page, layout.cards[index], index, blend);
        for (std::size_t index = 0; index < tool_count; ++index) {
            const MenuTool& tool = menu_tools.at(index);
            ui::button(page, layout.tools[index],
                       {tool.id, tool.icon, layout.labels_tools ? phrase(tool.label) : ""},
                       [this, &tool] { tool.open(context_, *chosen_); });
        }
    }

    void back() override { focus_.set(chosen_->id); }

private:
    static const game::Descriptor& last_played(const Context& context) {
        const auto found =
            std::ranges::find(context.catalog, context.settings.last_game.get(), &game::Descriptor::id);
        return found == context.catalog.end() ? context.catalog.front() : *found;
    }

    void tick() override {
        const auto focused = std::ranges::find(context_.catalog, focus_.id(), &game::Descriptor::id);
        if (focused != context_.catalog.end() && &*focused != chosen_) {
            chosen_ = &*focused;
            preview_.reset();
        }
        if (!is_awake() || (preview_ && preview_->is_finished())) preview_.reset();
        if (is_awake() && !preview_) preview_.emplace(*chosen_, context_.seeds.next());
        if (preview_) preview_->tick();
    }

    bool is_awake() const { return context_.has_focus && context_.ticks_since_input < preview_rest_ticks; }
    bool is_moving() const override { return is_awake() || preview_; }

    void on_reveal() override {
        kept_.refresh();
        read_best_scores();
    }

    /// The best in what the card would play; or, until there is one, in anything.
    void read_best_scores() {
        best_.clear();
        for (const game::Descriptor& game : context_.catalog) {
            const Score best = context_.store.best(context_.host_of(game).selection().table());
            best_.push_back(best > 0 ? best : context_.store.best_of_game(game.id));
        }
    }

    void draw_card(ui::Page page, Box box, std::size_t index, float blend) {
        const game::Descriptor& game = context_.catalog[index];
        const store::KeptRun* kept = kept_.latest(game.id);
        Box rest = box;
        const Box ribbon = kept != nullptr ? ui::cut_top(rest, ui::touch_size + 12, 0) : Box{};
        page.targets.push_back({std::string(game.id), rest, [this, &game] { open_ready(context_, game); }});
        use_theme(page, game.theme);

        const bool is_focused = focus_.id() == game.id;
        if (is_focused && !focus_.is_held(game.id)) {
            page.canvas = page.canvas.shifted(
                {0, -7 * gfx::ease_out(gfx::progress(static_cast<float>(focus_.age() + 1), 8))});
        }
        ui::shadow(page.canvas, box.moved({0, is_focused ? 0.F : 6.F}), 16,
                   is_focused ? page.accent.with_alpha(0.85F) : gfx::black.with_alpha(0.5F));
        ui::panel(page, box, 18);
        if (is_focused)
            page.canvas.shape(box.grown(2), {.radius = 20, .border = 4, .border_color = page.accent});

        Box inside = box.grown(-5);
        const bool has_tagline = box.height >= 230 && box.width >= 210;
        draw_card_words(page, ui::cut_bottom(inside, has_tagline ? 90 : 52, 0), game, best_[index]);
        ui::framed(page.canvas, inside, page.panel, [&](const gfx::Canvas& canvas, Box picture) {
            draw_card_picture(canvas, picture, game, blend);
        });
        if (kept != nullptr) draw_continue(page, ribbon.grown({-12, -6}).moved({0, 6}), game, *kept);
    }

    void draw_continue(const ui::Page& page, Box box, const game::Descriptor& game,
                       const store::KeptRun& kept) {
        const std::string id = &kept == kept_.latest() ? "continue" : "continue-" + kept.game;
        std::string label = phrase("menu.continue");
        if (kept.score > 0 && box.width >= 200) label += " · " + lang::number(kept.score);
        ui::shadow(page.canvas, box, 8);
        ui::button(page, box, {id, "play", label, true}, [this, &game, run = kept.id] {
            if (!kept_.resume(game, run)) focus_.set(game.id);
        });
    }

    /// The poster rolls up like a blind to show the live game.
    void draw_card_picture(const gfx::Canvas& canvas, Box box, const game::Descriptor& game,
                           float blend) const {
        const float live = &game == chosen_ && preview_ ? gfx::ease_in_out(preview_->presence()) : 0;
        if (live > 0) preview_->draw(canvas, box, context_.frame(blend));
        draw_card_art(canvas.shifted({0, -live * (box.height + 1)}), box, game);
    }

    void draw_card_words(const ui::Page& page, Box box, const game::Descriptor& game, Score best) const {
        const bool is_tall = box.height > 60;
        box = box.grown({is_tall ? -10.F : -6.F, is_tall ? -3.F : 0.F});
        ui::line(page.canvas, ui::cut_top(box, is_tall ? 34 : 28, 0), phrase(dotted(game.id, "name")),
                 {.size = is_tall ? 26.F : 20.F, .color = ui::palette::text});
        if (is_tall)
            ui::line(page.canvas, ui::cut_top(box, 22, 0), phrase(dotted(game.id, "tagline")),
                     {.size = 15, .color = ui::palette::quiet_text});
        ui::caption(page.canvas, box, "crown", best > 0 ? lang::number(best) : phrase("menu.no-score"),
                    is_tall && best > 0 ? 18 : 15, best > 0 ? ui::palette::gold : page.accent);
    }

    const game::Descriptor* chosen_;
    KeptRuns kept_;
    std::optional<Preview> preview_;
    std::vector<Score> best_;
};

}  // namespace

void show_menu(Context& context) {
    context.leave_run();
    context.screens.replace_all(std::make_unique<MenuScreen>(context));
}

}  // namespace arcade::shell
