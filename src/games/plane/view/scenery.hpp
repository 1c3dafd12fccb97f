#pragma once

#include "games/shooter/view/preloader.hpp"

namespace arcade::plane {

enum class Climate : std::uint8_t { morning, lagoon, sunset, night, polar };

inline constexpr int climate_count = 5;

/// The sea, its islands and two layers of cloud, `ticks` into a flight. It covers `field`.
void draw_scenery(const gfx::Canvas& canvas, Vec2 field, float ticks, Climate climate = Climate::morning);

/// A bank of cloud that comes down the field with another climate behind it.
struct Front {
    Climate before;
    Climate after;
    float passed;  ///< 0 to 1.
};

void draw_front(const gfx::Canvas& canvas, Vec2 field, float ticks, const Front& front);

/// Adds the sea, land and clouds of every climate.
void add_scenery(shooter::Preloader& preloader);

}  // namespace arcade::plane
