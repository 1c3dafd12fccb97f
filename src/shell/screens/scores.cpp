#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/game_tabs.hpp"
#include "shell/parts/record_views.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// A game's top tens, its totals and a plot of recent scores.
class ScoresScreen final : public Screen {
public:
    ScoresScreen(ScreenBasics basics, const Selection& selection, Games& games, store::Store& store,
                 const Run* run)
        : Screen(basics, "back"), games_(games), store_(store), run_(run), selection_(selection) {
        read_game(selection);
    }

    std::string_view name() const override { return "scores"; }

    void describe(nlohmann::json& detail) const override {
        detail = {{"table", {selection_.table().mode, selection_.table().options}}, {"recent", recent_}};
    }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, selection_.game());
        ease_in(page);
        const bool is_wide = page.bounds.width >= 900;
        const bool is_tall = !is_wide && page.bounds.height >= 860;
        Box room = ui::dialog(page, {is_wide ? 1000.F : 640.F, is_tall ? 880.F : 620.F});
        draw_top_rows(page, room, !is_wide && !is_tall);

        if (is_wide) draw_history(page, ui::cut_right(room, 0.4F * room.width));
        if (is_tall) draw_history(page, ui::cut_bottom(room, 300));
        if (!is_wide && !is_tall && shows_history_) return draw_history(page, room);
        draw_top_ten(page, room, entries_, run_ != nullptr ? std::optional(run_->id()) : std::nullopt,
                     language_);
    }

    bool takes_press(const Press& press) override {
        lead_sideways_to_tabs(press, focus_);
        return false;
    }

    void refresh() override { read_game(Selection(selection_)); }

private:
    void read_game(const Selection& shown) {
        tables_.clear();
        for (const store::Table& table : store_.tables_of(shown.game().id)) {
            if (const auto selection = Selection::for_table(shown.game(), table))
                tables_.push_back(*selection);
        }
        if (std::ranges::count(tables_, shown.table(), &Selection::table) == 0) tables_.push_back(shown);
        std::ranges::stable_sort(tables_, {}, [](const Selection& selection) { return selection.place(); });
        read_table(shown);
    }

    void read_table(const Selection& selection) {
        selection_ = selection;
        entries_ = store_.top_ten(selection_.table());
        recent_ = store_.recent_scores(selection_.table(), plotted_runs);
    }

    /// The table last picked; or, if that is empty, one that is not.
    void show_game(const game::Descriptor& game) {
        read_game(games_.host_of(game).selection());
        if (entries_.empty()) turn_table(1);
    }

    void turn_table(int step) {
        const auto present =
            std::ranges::find(tables_, selection_.table(), &Selection::table) - tables_.begin();
        read_table(
            tables_[static_cast<std::size_t>((present + step + std::ssize(tables_)) % std::ssize(tables_))]);
    }

    void draw_top_rows(const ui::Page& page, Box& room, bool is_cramped) {
        const game::Descriptor& game = selection_.game();
        ui::header(page, ui::cut_top(room, ui::header_height, 8), phrase("scores.title"), [this] { back(); });
        draw_game_tabs(page, ui::cut_top(room, ui::touch_size, 8), games_.catalog(), language_, game,
                       [this](const game::Descriptor& picked) { show_game(picked); });

        Box row = ui::cut_top(room, ui::touch_size, 8);
        const float replays_width = row.width >= 600 ? 150 : ui::touch_size;
        ui::stepper(page,
                    ui::cut_left(row, row.width - 54 - (is_cramped ? 54.F : 0.F) - replays_width - ui::gap),
                    "table", games_.host_of(game).describe(selection_),
                    tables_.size() > 1 ? [this](int step) { turn_table(step); } : std::function<void(int)>());
        ui::button(page, ui::cut_left(row, replays_width),
                   {"replays", "film", replays_width > 100 ? phrase("replays.title") : ""},
                   [this] { ask(request::Replays{selection_}); });
        if (is_cramped) {
            ui::button(page, ui::cut_left(row, ui::touch_size),
                       {"history", shows_history_ ? "trophy" : "chart"},
                       [this] { shows_history_ = !shows_history_; });
        }
        ui::button(page, row, {"clear", "bin"}, [this, &game] {
            ask(request::Confirmation{&game, language_("scores.clear", phrase(dotted(game.id, "name"))),
                                      [this, &game] { store_.clear_scores(game.id); }});
        });
    }

    void draw_history(const ui::Page& page, Box box) {
        draw_totals(page, ui::cut_top(box, std::clamp(box.height * 0.4F, 124.F, 150.F)), selection_.game(),
                    games_.host_of(selection_.game()).progress(), language_);
        draw_recent_scores(page, box, recent_, language_);
    }

    Games& games_;
    store::Store& store_;
    const Run* run_;
    Selection selection_;
    std::vector<Selection> tables_;
    std::vector<store::Entry> entries_;
    std::vector<Score> recent_;
    bool shows_history_ = false;
};

}  // namespace

ScreenPointer make_scores(ScreenBasics basics, const Selection& selection, Games& games, store::Store& store,
                          const Run* run) {
    return std::make_unique<ScoresScreen>(basics, selection, games, store, run);
}

}  // namespace arcade::shell
