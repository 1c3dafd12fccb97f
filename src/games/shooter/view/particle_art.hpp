#pragma once

#include <array>
#include <string_view>

// Frames for `gfx::Burst`. All but the fireball and the debris are pale, to be tinted.
namespace arcade::shooter {

inline constexpr auto fireball_frames = std::to_array<std::string_view>(
    {"shooter/fireball-1", "shooter/fireball-2", "shooter/fireball-3", "shooter/fireball-4",
     "shooter/fireball-5", "shooter/fireball-6", "shooter/fireball-7", "shooter/fireball-8",
     "shooter/fireball-9", "shooter/fireball-10", "shooter/fireball-11", "shooter/fireball-12"});
inline constexpr auto smoke_frames =
    std::to_array<std::string_view>({"shooter/smoke-1", "shooter/smoke-2", "shooter/smoke-3",
                                     "shooter/smoke-4", "shooter/smoke-5", "shooter/smoke-6"});
inline constexpr auto ring_frames =
    std::to_array<std::string_view>({"shooter/ring-1", "shooter/ring-2", "shooter/ring-3", "shooter/ring-4",
                                     "shooter/ring-5", "shooter/ring-6"});
inline constexpr auto spark_art = std::to_array<std::string_view>({"shooter/spark"});
inline constexpr auto glint_art = std::to_array<std::string_view>({"shooter/glint"});
inline constexpr auto debris_art = std::to_array<std::string_view>({"shooter/debris"});

}  // namespace arcade::shooter
