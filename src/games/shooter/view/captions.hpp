#pragma once

#include <optional>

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

/// The words of a boss's fight.
struct BossWords {
    std::string_view warning;
    std::string_view name;
    std::string_view attack;
};

/// The bar across the top of the field. `health` is a share, and `trail` what it was a moment ago.
void draw_boss_bar(const gfx::Canvas& canvas, std::string_view name, std::string_view attack, float health,
                   float trail);
void draw_phase_mark(const gfx::Canvas& canvas, float share);

/// The `trail` of a bar that is first shown now.
template <class Boss>
[[nodiscard]] float settled_trail(const std::optional<Boss>& boss) {
    return boss && boss->state() != BossState::arriving ? boss->health() : 0;
}

/// A tick's change of a bar's `trail`: it fills the bar as the boss arrives, then follows its health down.
template <class Boss>
[[nodiscard]] float eased_trail(float trail, const std::optional<Boss>& boss) {
    return boss ? mix(trail, boss->health(), 0.04F) : 0;
}

/// The warning as a boss arrives, its bar with a mark where each phase ends, and the name of each attack.
template <class Phase>
void draw_boss_captions(const gfx::Canvas& canvas, const BossWords& words, const BossFight<Phase>& fight,
                        float trail, float blend) {
    if (fight.hit_points() == 0) return;
    const float age = static_cast<float>(fight.ticks_in_state()) + blend;
    if (fight.state() == BossState::arriving)
        draw_boss_warning(canvas, words.warning, words.name, age,
                          static_cast<float>(fight.timing().arrival - 30));
    draw_boss_bar(canvas, words.name, fight.state() == BossState::attacking ? words.attack : "",
                  fight.health(), trail);
    for (std::size_t phase = 1; phase < fight.phase_count(); ++phase) {
        draw_phase_mark(canvas, static_cast<float>(fight.hit_points_from(phase)) /
                                    static_cast<float>(fight.full_hit_points()));
    }
    if (fight.state() == BossState::announcing)
        draw_attack_name(canvas, words.attack, age, static_cast<float>(fight.timing().announcement));
}

}  // namespace arcade::shooter
