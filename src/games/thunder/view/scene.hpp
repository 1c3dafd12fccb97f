#pragma once

#include "arcade/game/hud.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

/// One frame of the field, for the functions that draw its layers.
struct Scene {
    const gfx::Canvas& canvas;
    const Campaign& rules;
    float blend = 1;         ///< Past 1, all drifts on from where it stopped.
    bool has_ground = true;  ///< For shadows to fall on.

    /// In ticks since the stage began.
    [[nodiscard]] float time() const {
        return std::max(0.F, static_cast<float>(rules.stage_ticks()) - 1 + blend);
    }

    /// Where to draw something that has just moved to `at` by `step`.
    [[nodiscard]] Vec2 place(Vec2 at, Vec2 step) const { return at - step * (1 - blend); }
};

/// What the view remembers of the ship from tick to tick.
struct ShipPose {
    float bank = 0;
    int ticks_since_shot = ticks_per_second;
};

// In enemies.cpp.
void draw_surface_enemies(const Scene& scene);
void draw_flying_enemies(const Scene& scene);

// In fighter.cpp.
inline constexpr Vec2 fighter_size{72, 68};
[[nodiscard]] std::string_view art_of(const ShipModel& model, std::size_t grade);
void draw_fighter(const Scene& scene, const ShipPose& pose);
void draw_core(const Scene& scene);

// In ordnance.cpp.
void draw_pickups(const Scene& scene);
void draw_shots(const Scene& scene, std::span<const Shot> shots);
void draw_boss_weapons(const Scene& scene, const Boss& boss);

// In gauges.cpp.
[[nodiscard]] game::Bar health_bar_of(const Ship& ship);
[[nodiscard]] bool is_near_death(const Ship& ship);
void draw_gauges(const Scene& scene);
void draw_danger(const gfx::Canvas& canvas, const Campaign& rules);

}  // namespace arcade::thunder
