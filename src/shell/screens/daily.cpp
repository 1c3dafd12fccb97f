#include "shell/daily.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/kept_runs.hpp"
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
    explicit DailyScreen(Context& context)
        : Screen(context, "back"),
          scores_(context.store.daily_scores()),
          kept_(context),
          month_(month_of(context.today())) {
        const auto open =
            std::ranges::find_if(context.catalog, [this](const auto& game) { return !todays_score(game); });
        if (open != context.catalog.end()) focus_.set(open->id);
    }

    std::string_view name() const override { return "daily"; }

    void describe(nlohmann::json& detail) const override {
        const auto today = scores_.find(context_.today());
        detail = {
            {"streak", streak(scores_, context_.today())},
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

        const ui::Grid tiles{ui::cut_top(room, is_roomy ? 250 : 112), context_.catalog.size(), 1,
                             room.width / 64};
        for (std::size_t index = 0; index < tiles.columns; ++index)
            draw_tile(page, tiles[index], context_.catalog[index]);

        Box row = ui::cut_top(room, ui::touch_size, 8);
        const int days = streak(scores_, context_.today());
        ui::caption(page.canvas, ui::cut_right(row, row.width * 0.4F), "flame",
                    context_.language("daily.streak", std::to_string(days)), 22,
                    days > 0 ? ui::palette::gold : ui::palette::quiet_text);
        ui::stepper(page, row, "month", month_name(month_, context_.language),
                    [this](int step) { turn_month(step); });
        draw_calendar(page, room, month_, context_.today(), scores_, context_.catalog, context_.language);
    }

private:
    std::optional<Score> todays_score(const game::Descriptor& game) const {
        const auto today = scores_.find(context_.today());
        if (today == scores_.end()) return std::nullopt;
        const auto played = today->second.find(game.id);
        return played == today->second.end() ? std::nullopt : std::optional(played->second);
    }

    void on_reveal() override {
        scores_ = context_.store.daily_scores();
        kept_.refresh();
    }

    void turn_month(int step) {
        const auto latest = month_of(context_.today());
        month_ = std::clamp(month_ + std::chrono::months(step), latest - std::chrono::years(50), latest);
    }

    void draw_tile(ui::Page page, Box box, const game::Descriptor& game) {
        page.targets.push_back({std::string(game.id), box, [this, &game] { play(game); }});
        use_theme(page, game.theme);
        ui::panel(page, box);
        ui::focus_ring(page, box, game.id);
        const auto score = todays_score(game);
        const bool is_unfinished = score && kept_.latest(game.id, daily_slot) != nullptr;
        const bool is_done = score && !is_unfinished;

        Box inside = box.grown(-3);
        if (box.height > 200)
            ui::line(page.canvas, ui::cut_bottom(inside, 26, 0).grown({-2, -3}).moved({0, -3}),
                     phrase(dotted("mode", game.daily_mode)), {.size = 15, .color = ui::palette::quiet_text});
        ui::caption(page.canvas, ui::cut_bottom(inside, 30, 0).grown({-2, 0}), score ? "" : "play",
                    is_done ? lang::number(*score)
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
        on_reveal();  // Another window may have played.
        if (!todays_score(game)) {
            RunPlan plan = daily_plan(game, context_.today());
            plan.player = context_.plan_for(plan.selection).player;
            return kept_.make_way(game, daily_slot, [this, plan] { start_playing(context_, plan); });
        }
        const store::KeptRun* unfinished = kept_.latest(game.id, daily_slot);
        if (unfinished == nullptr) return context_.notify("daily.played", {}, "clock");
        kept_.resume(game, unfinished->id);
    }

    store::DailyScores scores_;
    KeptRuns kept_;
    std::chrono::year_month month_;
};

}  // namespace

void open_daily(Context& context) {
    context.screens.push(std::make_unique<DailyScreen>(context));
}

}  // namespace arcade::shell
