#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/shooter/rules/boss_fight.hpp"

// Words over a shooter's field, which is 480 units wide.
namespace arcade::shooter {

[[nodiscard]] gfx::TextStyle lettering(float size, gfx::Color color, gfx::Align align = gfx::Align::centre);

/// Rises from 0 to 1 as a caption of `life` ticks opens, and falls as it closes.
[[nodiscard]] float presence(float age, float life);

/// A dark band across the field, opening from its middle. Returns a canvas clipped to it.
gfx::Canvas draw_band(const gfx::Canvas& canvas, float y, float height, gfx::Color edge);

/// A band between hazard tapes, `age` ticks into its `life`.
void draw_boss_warning(const gfx::Canvas& canvas, std::string_view headline, std::string_view name, float age,
                       float life);

/// The name of a coming attack, under the bar, `age` ticks into its `life`.
void draw_attack_name(const gfx::Canvas& canvas, std::string_view name, float age, float life);

struct BossBar {
    std::string_view name;
    std::string_view attack;  ///< Empty between attacks.
    float trail = 1;          ///< A share that follows the health from above, and fills the bar at first.
};

/// The bar across the top of the field, with `health` as a share.
void draw_boss_bar(const gfx::Canvas& canvas, const BossBar& bar, float health);
void draw_phase_mark(const gfx::Canvas& canvas, float share);

/// The same for `fight`, with a mark where each phase ends.
template <class Phase>
void draw_boss_bar(const gfx::Canvas& canvas, const BossBar& bar, const BossFight<Phase>& fight) {
    const auto share = [&](int hit_points) {
        return static_cast<float>(hit_points) / static_cast<float>(fight.full_hit_points());
    };
    draw_boss_bar(canvas, bar, share(fight.hit_points()));
    for (std::size_t phase = 1; phase < fight.phase_count(); ++phase)
        draw_phase_mark(canvas, share(fight.hit_points_from(phase)));
}

}  // namespace arcade::shooter
