#include "arcade/gfx/easing.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/preview.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr int preview_rest_ticks = 30 * ticks_per_second;

/// Cards stand in one row with the tools below, or in a grid whose last cell holds the tools.
struct MenuLayout {
    MenuLayout(Box window, std::size_t games) {
        const float aspect = window.width / window.height;
        const bool is_one_row = aspect >= 1.45F && window.width >= 160 * static_cast<float>(games);
        const float spacing = std::clamp(window.width / 64, 10.F, 20.F);
        Box room = ui::centred(is_one_row ? Vec2{1320, 740} : Vec2{920, 1120}, window.grown(-spacing));
        logo = ui::cut_top(room, std::clamp(room.height * 0.2F - 20, 64.F, 150.F), spacing + 4);
        if (is_one_row) {
            tools = {ui::centred({600, 52}, ui::cut_bottom(room, room.height / 6.5F, 4)), 3, 1, 14};
            cards = {ui::centred({room.width, room.width / 2.9F}, room), games, 1, spacing};
            return;
        }
        const std::size_t columns = aspect >= 0.85F ? 3 : 2;
        cards = {room, columns, games / columns + 1, spacing};
        tools = {ui::centred({230, 200}, cards[games]), 1, 3};
    }

    Box logo;
    ui::Grid cards;
    ui::Grid tools;
};

class MenuScreen final : public Screen {
public:
    explicit MenuScreen(Context& context)
        : Screen(context, std::string(last_played(context).id)), chosen_(&last_played(context)) {
        read_best_scores();
    }

    std::string_view name() const override { return "menu"; }

    void compose(ui::Page page, float blend) override {
        draw_night(page);
        const MenuLayout layout(page.bounds, context_.catalog.size());
        page.canvas.picture("shell/logo", ui::fitted({640, 200}, layout.logo));
        for (std::size_t index = 0; index < context_.catalog.size(); ++index) {
            draw_card(page, layout.cards[index], index, blend);
        }
        ui::button(page, layout.tools[0], {"scores", "trophy", phrase("scores.title")},
                   [this] { open_scores(context_, Selection::recall(*chosen_, context_.store)); });
        ui::button(page, layout.tools[1], {"settings", "settings", phrase("settings.title")},
                   [this] { open_settings(context_); });
        ui::button(page, layout.tools[2], {"quit", "quit", phrase("menu.quit")},
                   [this] { context_.quit_requested = true; });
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
    void on_reveal() override { read_best_scores(); }

    void read_best_scores() {
        best_.clear();
        for (const game::Descriptor& game : context_.catalog)
            best_.push_back(context_.store.best_of_game(game.id));
    }

    void draw_card(ui::Page page, Box box, std::size_t index, float blend) {
        const game::Descriptor& game = context_.catalog[index];
        page.targets.push_back({std::string(game.id), box, [this, &game] { open_ready(context_, game); }});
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
            const float live = &game == chosen_ && preview_ ? preview_->presence() : 0;
            if (live > 0) preview_->draw(canvas, picture, context_.frame(blend));
            draw_card_art(canvas.faded(1 - live), picture, game);
        });
    }

    void draw_card_words(const ui::Page& page, Box box, const game::Descriptor& game, Score best) const {
        const bool is_tall = box.height > 60;
        box = box.grown({-6, is_tall ? -3.F : 0.F});
        ui::caption(page.canvas, ui::cut_top(box, is_tall ? 34 : 28, 0), {}, phrase(dotted(game.id, "name")),
                    is_tall ? 26 : 20, ui::palette::text);
        if (is_tall) {
            ui::caption(page.canvas, ui::cut_top(box, 22, 0), {}, phrase(dotted(game.id, "tagline")), 15,
                        ui::palette::quiet_text);
        }
        ui::caption(page.canvas, box, "crown", best > 0 ? lang::number(best) : phrase("menu.no-score"),
                    is_tall && best > 0 ? 18 : 15, best > 0 ? ui::palette::gold : page.accent);
    }

    const game::Descriptor* chosen_;
    std::optional<Preview> preview_;
    std::vector<Score> best_;
};

}  // namespace

void show_menu(Context& context) {
    context.end_run();
    context.screens.replace_all(std::make_unique<MenuScreen>(context));
}

}  // namespace arcade::shell
