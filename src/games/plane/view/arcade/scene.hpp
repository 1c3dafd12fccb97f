#pragma once

#include "arcade/game/view.hpp"
#include "games/plane/rules/arcade/arcade.hpp"

namespace arcade::plane::arcade_mode {

/// One frame of an arcade run, as its painters see it.
struct Scene {
    const gfx::Canvas& canvas;
    const lang::Language& language;
    const Sky& sky;
    int ticks;
    float blend;  ///< It goes past 1 once the run is over, so that things fly on.

    [[nodiscard]] Vec2 place(Vec2 at, Vec2 velocity) const { return at - velocity * (1 - blend); }
};

// enemies.cpp
void draw_enemy_shadows(const Scene& scene);
void draw_boss(const Scene& scene, const Boss& boss);
void draw_enemies(const Scene& scene);
/// The glowing muzzles and marked lanes of the boss's next attack.
void draw_warnings(const Scene& scene, const Boss& boss);

// instruments.cpp

/// `pop` falls from 1 to 0 after the multiplier rises.
void draw_chain(const Scene& scene, float pop);
void draw_weapon_badge(const gfx::Canvas& canvas, Box box, const Player& player);
void draw_weapon_chart(const gfx::Canvas& canvas, Box box, const Player& player,
                       const lang::Language& language);

}  // namespace arcade::plane::arcade_mode
