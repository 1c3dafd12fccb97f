#include <nlohmann/json.hpp>

#include "arcade/core/random.hpp"
#include "arcade/gfx/easing.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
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
    request::Any (*request)(GameHost& chosen);
};

template <class Request>
request::Any plain(GameHost& /*chosen*/) {
    return Request{};
}

constexpr auto usual_tools = std::to_array<MenuTool>({
    {"daily", "calendar", "daily.title", plain<request::Daily>},
    {"scores", "trophy", "scores.title",
     [](GameHost& chosen) -> request::Any { return request::Scores{chosen.selection()}; }},
    {"achievements", "medal", "awards.title",
     [](GameHost& chosen) -> request::Any { return request::Achievements{&chosen.game()}; }},
    {"settings", "settings", "settings.title", plain<request::Settings>},
});
constexpr MenuTool kept_runs_tool{"kept-runs", "clock", "kept.title", plain<request::KeptRuns>};
constexpr MenuTool quit_tool{"quit", "quit", "menu.quit", plain<request::Quit>};

class MenuScreen final : public Screen {
public:
    MenuScreen(ScreenBasics basics, MenuNeeds needs)
        : Screen(basics, {}),
          needs_(std::move(needs)),
          catalog_(needs_.games.catalog()),
          chosen_(game::find_by_id(catalog_, needs_.last_game)),
          seeds_(needs_.seed) {
        if (chosen_ == nullptr) chosen_ = &catalog_.front();
        focus_.set(chosen_->id);
        MenuScreen::refresh();
    }

    std::string_view name() const override { return "menu"; }

    void describe(nlohmann::json& detail) const override {
        for (const game::Descriptor& game : catalog_) {
            if (const KeptRun* kept = needs_.kept.latest_of(game))
                detail[continue_id(*kept)] = {{"words", kept->describe(language_)}, {"score", kept->score()}};
        }
    }

    void compose(ui::Page page, float blend) override {
        draw_night(page);
        // The next screen's costliest picture, once the focus has settled.
        if (preview_ && focus_.age() > 8) {
            page.canvas.pin(scenery_, [&](const gfx::Canvas& unseen) {
                draw_game_scenery(unseen, page.bounds, *chosen_);
            });
        } else {
            scenery_.reset();
        }
        const MenuLayout layout(page.bounds, catalog_.size(), tools_.size());
        // It bobs only while the preview plays, so that a resting menu is still.
        const float bob = preview_ && !page.canvas.calm() ? 4 * gfx::pulse(static_cast<float>(age_), 200) : 0;
        page.canvas.shifted({0, bob}).picture("shell/logo", ui::fitted({640, 200}, layout.logo));
        for (std::size_t index = 0; index < catalog_.size(); ++index)
            draw_card(page, layout.cards[index], index, blend);
        const bool labels_code = page.bounds.width >= 900;
        ui::button(page,
                   {page.bounds.right() - (labels_code ? 194.F : 62.F), 14, labels_code ? 180.F : 48.F, 48},
                   {"code", "ticket", labels_code ? phrase("code.button") : ""},
                   [this] { ask(code_entry(requests_)); });
        for (std::size_t index = 0; index < tools_.size(); ++index) {
            const MenuTool& tool = tools_[index];
            ui::button(page, layout.tools[index],
                       {tool.id, tool.icon, layout.labels_tools ? phrase(tool.label) : ""},
                       [this, request = tool.request] { ask(request(needs_.games.host_of(*chosen_))); });
        }
    }

    void type(const TextEvent& event) override {
        // Typing is off here, so this is a paste.
        if (event.text.size() > 1) ask(code_entry(requests_, event));
    }

    void back() override { focus_.set(chosen_->id); }

    void refresh() override {
        needs_.kept.refresh();
        read_best_scores();
        tools_.assign(usual_tools.begin(), usual_tools.end());
        const auto on_cards = std::ranges::count_if(
            catalog_, [this](const auto& game) { return needs_.kept.latest_of(game) != nullptr; });
        if (std::ssize(needs_.kept.all()) > on_cards) {
            tools_.insert(tools_.begin(), kept_runs_tool);
        } else if (focus_.id() == kept_runs_tool.id) {
            back();
        }
        if (needs_.can_quit) tools_.push_back(quit_tool);
        if (focus_.id().starts_with("continue")) back();  // It may stand for another run now.
    }

private:
    void tick() override {
        if (const game::Descriptor* focused = game::find_by_id(catalog_, focus_.id());
            focused != nullptr && focused != chosen_) {
            chosen_ = focused;
            preview_.reset();
        }
        if (!is_awake() || (preview_ && preview_->is_finished())) preview_.reset();
        if (is_awake() && !preview_) preview_.emplace(*chosen_, seeds_.next());
        if (preview_) preview_->tick();
    }

    bool is_awake() const {
        return needs_.window.has_focus && needs_.window.ticks_since_input < preview_rest_ticks;
    }
    bool is_moving() const override { return is_awake() || preview_; }

    /// The best in what the card would play; or, until there is one, in anything.
    void read_best_scores() {
        best_.clear();
        for (const game::Descriptor& game : catalog_) {
            const Score best = needs_.store.best(needs_.games.host_of(game).selection().table());
            best_.push_back(best > 0 ? best : needs_.store.best_of_game(game.id));
        }
    }

    void draw_card(ui::Page page, Box box, std::size_t index, float blend) {
        const game::Descriptor& game = catalog_[index];
        const KeptRun* kept = needs_.kept.latest_of(game);
        Box rest = box;
        const Box ribbon = kept != nullptr ? ui::cut_top(rest, ui::touch_size + 12, 0) : Box{};
        page.targets.push_back({std::string(game.id), rest, [this, &game] { ask(request::Ready{&game}); }});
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
        if (kept != nullptr) draw_continue(page, ribbon.grown({-12, -6}).moved({0, 6}), *kept);
    }

    std::string continue_id(const KeptRun& kept) const {
        return &kept == needs_.kept.latest() ? "continue" : "continue-" + kept.row.plan.spec.game;
    }

    /// The button, with a label hanging from it that says which run it is.
    void draw_continue(const ui::Page& page, Box box, const KeptRun& kept) {
        const bool is_wide = box.width >= 200;
        std::string words = kept.describe(language_);
        if (!is_wide && kept.score() > 0) words += " · " + lang::number(kept.score());
        const ui::Paragraph details(page.canvas, words, is_wide ? 15 : 12, box.width - 8);
        const Box plate{box.x, box.y, box.width, box.height + details.height() + (is_wide ? 12.F : 6.F)};
        ui::shadow(page.canvas, plate, 8);
        page.canvas.shape(plate, {.fill = ui::palette::night, .radius = 13});
        details.draw(page.canvas, {box.centre().x, (box.bottom() + plate.bottom()) / 2}, ui::palette::text);
        ui::button(
            page, box,
            {continue_id(kept), "play", is_wide ? kept.label(language_) : phrase("menu.continue"), true},
            [this, id = kept.row.id] { ask(request::Continue{id}); });
    }

    /// The poster rolls up like a blind to show the live game.
    void draw_card_picture(const gfx::Canvas& canvas, Box box, const game::Descriptor& game,
                           float blend) const {
        const float live = &game == chosen_ && preview_ ? gfx::ease_in_out(preview_->presence()) : 0;
        if (live > 0) preview_->draw(canvas, box, needs_.prompts.frame(blend));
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

    MenuNeeds needs_;
    game::Catalog catalog_;
    const game::Descriptor* chosen_;
    Random seeds_;
    std::vector<MenuTool> tools_;
    std::optional<Preview> preview_;
    std::shared_ptr<gfx::Preload> scenery_;
    std::vector<Score> best_;
};

}  // namespace

ScreenPointer make_menu(ScreenBasics basics, MenuNeeds needs) {
    return std::make_unique<MenuScreen>(basics, std::move(needs));
}

}  // namespace arcade::shell
