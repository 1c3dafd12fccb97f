#pragma once

#include <array>

#include "arcade/gfx/effects.hpp"

namespace arcade::snake::bursts {

inline constexpr std::array<std::string_view, 1> star_art{"snake/star"};
inline constexpr std::array<std::string_view, 1> ring_art{"snake/ring"};
inline constexpr std::array<std::string_view, 1> petal_art{"snake/petal"};

[[nodiscard]] constexpr gfx::Burst colored(gfx::Burst burst, gfx::Color color) {
    burst.color = color;
    return burst;
}

inline constexpr gfx::Burst crumbs{.count = 11,
                                   .size = {8, 8},
                                   .life = {22, 38},
                                   .speed = {3, 6.5F},
                                   .gravity = {0, 0.08F},
                                   .drag = 0.08F,
                                   .end_scale = 0.2F,
                                   .fade_from = 1};

inline constexpr gfx::Burst ripple{
    .frames = ring_art, .size = {76, 76}, .life = {20, 20}, .start_scale = 0.3F, .fade_from = 0.2F};

[[nodiscard]] constexpr gfx::Burst leaves(std::span<const std::string_view> art) {
    return {.frames = art,
            .count = 14,
            .size = {15, 15},
            .life = {30, 55},
            .speed = {1.5F, 5.5F},
            .gravity = {0, 0.04F},
            .drag = 0.07F,
            .spin = 0.2F};
}

inline constexpr gfx::Burst stars{.frames = star_art,
                                  .count = 9,
                                  .size = {18, 18},
                                  .life = {22, 36},
                                  .speed = {3, 6.5F},
                                  .drag = 0.08F,
                                  .spin = 0.2F,
                                  .end_scale = 0.2F,
                                  .fade_from = 1};

inline constexpr gfx::Burst petals{.frames = petal_art,
                                   .count = 22,
                                   .size = {18, 18},
                                   .life = {45, 75},
                                   .speed = {2, 8},
                                   .gravity = {0, 0.09F},
                                   .drag = 0.05F,
                                   .spin = 0.25F,
                                   .fade_from = 0.8F};

}  // namespace arcade::snake::bursts
