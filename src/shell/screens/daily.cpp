#include "shell/runs/daily.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/calendar.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

std::chrono::year_month month_of(store::Day day) {
    const std::chrono::year_month_day date(day);
    return date.year() / date.month();
}

class DailyScreen final : public Screen {
public:
    DailyScreen(ScreenBasics basics, game::Catalog catalog, KeptRuns& kept, store::Store& store,
                const Machine& machine, Feedback& feedback)
        : Screen(basics, "back"),
          catalog_(catalog),
          kept_(kept),
          store_(store),
          machine_(machine),
          feedback_(feedback),
          month_(month_of(machine.today())) {
        DailyScreen::refresh();
        const auto open = std::ranges::find_if(
            catalog, [this](const auto& game) { return !todays_score(game) || unfinished(game) != nullptr; });
        if (open != catalog.end()) focus_.set(open->id);
    }

    std::string_view name() const override { return "daily"; }

    void describe(nlohmann::json& detail) const override {
        const auto today = scores_.find(machine_.today());
        detail = {
            {"streak", streak(scores_, machine_.today())},
            {"today", today == scores_.end() ? nlohmann::json::object() : nlohmann::json(today->second)}};
    }

    void compose(ui::Page page, float /*blend*/) override {
        draw_night(page);
        ease_in(page);
        Box room = ui::dialog(page, {860, page.bounds.height > page.bounds.width ? 720.F : 650.F});
        const bool is_roomy = room.height >= 560;
        ui::header(page, ui::cut_top(room, ui::header_height, 6), phrase("daily.title"), [this] { back(); });
        if (is_roomy)
            ui::line(page.canvas, ui::cut_top(room, 24, 8), phrase("daily.rule"),
                     {.size = 17, .color = ui::palette::quiet_text});

        const ui::Grid tiles{ui::cut_top(room, is_roomy ? 250 : 112), catalog_.size(), 1, room.width / 64};
        for (std::size_t index = 0; index < tiles.columns; ++index)
            draw_tile(page, tiles[index], catalog_[index]);

        Box row = ui::cut_top(room, ui::touch_size, 8);
        const int days = streak(scores_, machine_.today());
        ui::caption(page.canvas, ui::cut_right(row, row.width * 0.4F), "flame",
                    language_("daily.streak", std::to_string(days)), 22,
                    days > 0 ? ui::palette::gold : ui::palette::quiet_text);
        ui::stepper(page, row, "month", month_name(month_, language_),
                    [this](int step) { turn_month(step); });
        draw_calendar(page, room, month_, machine_.today(), scores_, catalog_, language_);
    }

    void refresh() override {
        scores_ = store_.daily_scores();
        kept_.refresh();
    }

private:
    std::optional<Score> todays_score(const game::Descriptor& game) const {
        const auto today = scores_.find(machine_.today());
        if (today == scores_.end()) return std::nullopt;
        const auto played = today->second.find(game.id);
        return played == today->second.end() ? std::nullopt : std::optional(played->second);
    }

    const KeptRun* unfinished(const game::Descriptor& game) const {
        const KeptRun* kept = kept_.latest_in(daily_slot(game));
        return kept != nullptr && kept->row.plan.daily == machine_.today() ? kept : nullptr;
    }

    void turn_month(int step) {
        const auto latest = month_of(machine_.today());
        month_ = std::clamp(month_ + std::chrono::months(step), latest - std::chrono::years(50), latest);
    }

    void draw_tile(ui::Page page, Box box, const game::Descriptor& game) {
        page.targets.push_back({std::string(game.id), box, [this, &game] { play(game); }});
        use_theme(page, game.theme);
        ui::panel(page, box);
        ui::focus_ring(page, box, game.id);
        const auto score = todays_score(game);
        const bool is_unfinished = unfinished(game) != nullptr;
        const bool is_done = score && !is_unfinished;

        Box inside = box.grown(-3);
        if (box.height > 200) {
            const std::string standing = is_unfinished ? unfinished(game)->simulation->place(language_) +
                                                             " · " + lang::number(unfinished(game)->score())
                                                       : phrase(dotted("mode", game.daily_mode));
            ui::line(page.canvas, ui::cut_bottom(inside, 26, 0).grown({-2, -3}).moved({0, -3}), standing,
                     {.size = 15, .color = ui::palette::quiet_text});
        }
        ui::caption(page.canvas, ui::cut_bottom(inside, 30, 0).grown({-2, 0}), score ? "" : "play",
                    is_done ? (*score > 0 ? lang::number(*score) : "—")
                            : phrase(is_unfinished ? "menu.continue" : dotted(game.id, "short-name")),
                    17, is_done ? ui::palette::gold : ui::palette::text);
        ui::framed(page.canvas, inside, page.panel, [&](const gfx::Canvas& canvas, Box picture) {
            draw_card_art(canvas, picture, game);
            if (!is_done) return;
            canvas.fill(picture, ui::palette::night.with_alpha(0.6F));
            ui::icon(canvas, "check", picture.centre(), 44, ui::palette::gold);
        });
    }

    void play(const game::Descriptor& game) {
        refresh();  // Another window may have played.
        if (const KeptRun* kept = unfinished(game)) return ask(request::Continue{kept->row.id});
        if (todays_score(game)) return feedback_.notify("daily.played", {}, "clock");
        ask(request::StartDaily{&game, machine_.today()});
    }

    game::Catalog catalog_;
    KeptRuns& kept_;
    store::Store& store_;
    const Machine& machine_;
    Feedback& feedback_;
    store::DailyScores scores_;
    std::chrono::year_month month_;
};

}  // namespace

ScreenPointer make_daily(ScreenBasics basics, game::Catalog catalog, KeptRuns& kept, store::Store& store,
                         const Machine& machine, Feedback& feedback) {
    return std::make_unique<DailyScreen>(basics, catalog, kept, store, machine, feedback);
}

}  // namespace arcade::shell
