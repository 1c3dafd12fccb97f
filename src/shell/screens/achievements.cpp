#include <format>

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/awards.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/game_tabs.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

class AchievementsScreen final : public Screen {
public:
    AchievementsScreen(ScreenBasics basics, const game::Descriptor& game, Games& games)
        : Screen(basics, "back"), games_(games), game_(&game) {}

    std::string_view name() const override { return "achievements"; }

    void describe(nlohmann::json& detail) const override {
        for (const game::Descriptor& game : games_.catalog()) {
            for (const game::Achievement& achievement : game.achievements) {
                detail[std::string(game.id)][std::string(achievement.id)] = {
                    games_.host_of(game).progress().toward(achievement), achievement.goal};
            }
        }
    }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, *game_);
        ease_in(page);
        Box room = ui::dialog(page, {700, 650});
        ui::header(page, ui::cut_top(room, ui::header_height, 8), title(), [this] { back(); });
        draw_game_tabs(page, ui::cut_top(room, ui::touch_size, 8), games_.catalog(), language_, *game_,
                       [this](const game::Descriptor& picked) { game_ = &picked; });
        const ui::Grid rows{.box = room, .rows = game_->achievements.size(), .spacing = room.height / 100};
        for (std::size_t index = 0; index < rows.rows; ++index)
            draw_row(page, rows[index], game_->achievements[index]);
    }

    bool takes_press(const Press& press) override {
        lead_sideways_to_tabs(press, focus_);
        return false;
    }

private:
    std::string title() const {
        std::ptrdiff_t earned = 0;
        std::size_t all = 0;
        for (const game::Descriptor& game : games_.catalog()) {
            const Progress& progress = games_.host_of(game).progress();
            earned += std::ranges::count_if(game.achievements,
                                            [&](const auto& one) { return progress.has_earned(one); });
            all += game.achievements.size();
        }
        return std::format("{}  {}/{}", phrase("awards.title"), earned, all);
    }

    void draw_row(const ui::Page& page, Box row, const game::Achievement& achievement) const {
        const Progress& progress = games_.host_of(*game_).progress();
        const bool earned = progress.has_earned(achievement);
        ui::well(page, row);
        if (earned)
            page.canvas.shape(row, {.fill = ui::palette::gold.with_alpha(0.08F),
                                    .radius = 12,
                                    .border = 1.5F,
                                    .border_color = ui::palette::gold.with_alpha(0.6F)});
        draw_medallion(page, ui::cut_left(row, row.height + 8, 4).grown(-3), *game_, achievement, earned);

        Box status =
            ui::centred({row.width * 0.2F - 12, 40}, ui::cut_right(row, row.width * 0.2F, 2)).moved({-4, 0});
        if (earned) {
            ui::icon(page.canvas, "check", status.centre(), 28, ui::palette::gold);
        } else if (achievement.goal == 1) {
            ui::icon(page.canvas, "padlock", status.centre(), 24, ui::palette::quiet_text);
        } else {
            const std::int64_t so_far = progress.toward(achievement);
            ui::line(page.canvas, ui::cut_top(status, 24, 0),
                     std::format("{}/{}", lang::number(so_far), lang::number(achievement.goal)),
                     {.size = 15, .color = ui::palette::quiet_text});
            ui::meter(page.canvas, ui::cut_top(status, 11),
                      static_cast<float>(so_far) / static_cast<float>(achievement.goal), page.accent);
        }

        Box words = ui::centred({row.width, 54}, row.grown({0, -2}));
        const std::string key = award_phrase(*game_, achievement);
        const float size = words.height * 0.41F;
        ui::line(page.canvas, ui::cut_top(words, words.height * 0.55F, 0), phrase(key),
                 {.size = size,
                  .color = earned ? ui::palette::gold : ui::palette::text,
                  .align = gfx::Align::left});
        ui::line(page.canvas, words, phrase(dotted(key, "how")),
                 {.size = std::max(13.F, size * 0.72F),
                  .color = ui::palette::quiet_text,
                  .align = gfx::Align::left});
    }

    Games& games_;
    const game::Descriptor* game_;
};

}  // namespace

ScreenPointer make_achievements(ScreenBasics basics, const game::Descriptor& game, Games& games) {
    return std::make_unique<AchievementsScreen>(basics, game, games);
}

}  // namespace arcade::shell
