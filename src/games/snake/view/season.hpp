#pragma once

#include <array>
#include <string_view>

#include "arcade/gfx/color.hpp"

namespace arcade::snake {

/// How the garden looks. It changes no rule.
struct Season {
    std::string_view turf;
    std::string_view lawn;    ///< What lies on the turf, with the hedge round it,
    std::string_view meadow;  ///< and without.
    std::string_view open_edge;
    std::string_view hedge_base;
    std::array<std::string_view, 4> hedges;
    std::array<std::string_view, 1> leaf;
    gfx::Color ground_color;  ///< On a plan, as is the next.
    gfx::Color hedge_color;
    bool has_butterflies = false;
};

inline constexpr auto seasons = std::to_array<Season>({
    {"snake/seasons/summer/turf",
     "snake/seasons/summer/lawn",
     "snake/seasons/summer/meadow",
     "snake/seasons/summer/open-edge",
     "snake/seasons/summer/hedge-base",
     {"snake/seasons/summer/hedge-1", "snake/seasons/summer/hedge-2", "snake/seasons/summer/hedge-3",
      "snake/seasons/summer/hedge-4"},
     {"snake/seasons/summer/leaf"},
     gfx::rgb(0xa2d355),
     gfx::rgb(0x1f5428),
     true},
    {"snake/seasons/autumn/turf",
     "snake/seasons/autumn/lawn",
     "snake/seasons/autumn/meadow",
     "snake/seasons/autumn/open-edge",
     "snake/seasons/autumn/hedge-base",
     {"snake/seasons/autumn/hedge-1", "snake/seasons/autumn/hedge-2", "snake/seasons/autumn/hedge-3",
      "snake/seasons/autumn/hedge-4"},
     {"snake/seasons/autumn/leaf"},
     gfx::rgb(0xd9c878),
     gfx::rgb(0x8a3418)},
    {"snake/seasons/winter/turf",
     "snake/seasons/winter/lawn",
     "snake/seasons/winter/meadow",
     "snake/seasons/winter/open-edge",
     "snake/seasons/winter/hedge-base",
     {"snake/seasons/winter/hedge-1", "snake/seasons/winter/hedge-2", "snake/seasons/winter/hedge-3",
      "snake/seasons/winter/hedge-4"},
     {"snake/seasons/winter/leaf"},
     gfx::rgb(0xdfecf5),
     gfx::rgb(0x1d4a52)},
});

/// `board` is a maze's number, from 1.
[[nodiscard]] constexpr const Season& season_of_board(int board) {
    constexpr int boards_per_season = 10;
    return seasons.at(static_cast<std::size_t>((board - 1) / boards_per_season) % seasons.size());
}

}  // namespace arcade::snake
