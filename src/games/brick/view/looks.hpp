#pragma once

#include <array>
#include <string_view>

#include "arcade/gfx/color.hpp"
#include "games/brick/rules/wall.hpp"

namespace arcade::brick {

namespace neon {
inline constexpr gfx::Color pink = gfx::rgb(0xf06292);
inline constexpr gfx::Color cyan = gfx::rgb(0x4de8ff);
inline constexpr gfx::Color gold = gfx::rgb(0xffe082);
inline constexpr gfx::Color alarm = gfx::rgb(0xff3b4e);
}  // namespace neon

struct BrickLook {
    std::string_view art;
    gfx::Color color;  ///< Of its face.
    gfx::Color light;  ///< Of its shards, its sparks and the ball that broke it.
};

/// By `Brick::kind`.
inline constexpr auto brick_looks = std::to_array<BrickLook>({
    {"brick/brick-chevrons", gfx::rgb(0xf44336), gfx::rgb(0xff8566)},
    {"brick/brick-diamonds", gfx::rgb(0xe91e63), gfx::rgb(0xff5f9e)},
    {"brick/brick-wave", gfx::rgb(0x9c27b0), gfx::rgb(0xe066f5)},
    {"brick/brick-rings", gfx::rgb(0x673ab7), gfx::rgb(0xa880ff)},
    {"brick/brick-bars", gfx::rgb(0x3f51b5), gfx::rgb(0x7d95ff)},
});

[[nodiscard]] constexpr BrickLook look_of(const Brick& brick) {
    return brick_looks.at(static_cast<std::size_t>(brick.kind));
}

/// What lies behind the bricks. Each picture has its horizon at the same height.
struct World {
    std::string_view art;
    std::string_view name;  ///< A phrase.
    gfx::Color light;       ///< Of the lines that run across its floor.
};

inline constexpr auto worlds = std::to_array<World>({
    {"brick/worlds/shore", "brick.world.shore", gfx::rgb(0xe05fd0)},
    {"brick/worlds/reef", "brick.world.reef", gfx::rgb(0x2fc9c0)},
    {"brick/worlds/foundry", "brick.world.foundry", gfx::rgb(0xff8a3a)},
    {"brick/worlds/orbit", "brick.world.orbit", gfx::rgb(0x7f95ff)},
});

/// The age, in ticks, of something that is over or has not happened yet.
inline constexpr float long_ago = 1000;

}  // namespace arcade::brick
