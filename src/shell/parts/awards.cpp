#include "shell/parts/awards.hpp"

#include <format>

#include "arcade/ui/layout.hpp"

namespace arcade::shell {

std::string award_phrase(const game::Descriptor& game, const game::Achievement& achievement) {
    return std::format("{}.award.{}", game.id, achievement.id);
}

void draw_medallion(const ui::Page& page, Box box, const game::Descriptor& game,
                    const game::Achievement& achievement, bool earned) {
    box = ui::fitted({1, 1}, box);
    const gfx::Color rim = earned ? ui::palette::gold : blended(game.theme.panel, gfx::white, 0.2F);
    page.canvas.shape(box, {.fill = blended(rim, gfx::white, earned ? 0.4F : 0),
                            .fill_bottom = blended(rim, gfx::black, 0.3F),
                            .radius = box.width});
    page.canvas.shape(box.grown(-box.width / 16),
                      {.fill = blended(game.theme.panel, gfx::black, 0.3F),
                       .fill_bottom = blended(game.theme.panel, game.theme.accent, earned ? 0.55F : 0),
                       .radius = box.width});
    page.canvas.picture(std::format("{}/awards/{}", game.id, achievement.id), box, gfx::Fit::contain,
                        {.tint = earned ? gfx::white : gfx::rgb(0xb4b4c8).with_alpha(0.85F)});
}

}  // namespace arcade::shell
