#pragma once

#include <array>
#include <string>
#include <vector>

#include "arcade/core/geometry.hpp"

namespace arcade::brick {

/// One level as its file gives it: a character for each cell, across and then down.
struct Level {
    static constexpr std::size_t columns = 14;
    static constexpr std::size_t rows = 18;
    static constexpr std::size_t cells = columns * rows;
    static constexpr char nothing = '.';
    static constexpr Vec2 field{560, 460};
    static constexpr Vec2 brick_size{40, 20};

    using Grid = std::array<char, cells>;

    std::string author;  ///< UTF-8, as is the title.
    std::string title;
    Grid bricks{};
    Grid bonuses{};

    [[nodiscard]] static constexpr Box box_of(std::size_t cell) {
        const std::size_t row = cell / columns;
        return {static_cast<float>(cell % columns) * brick_size.x, static_cast<float>(row) * brick_size.y,
                brick_size.x, brick_size.y};
    }

    friend bool operator==(const Level&, const Level&) = default;
};

struct LevelSet {
    std::vector<Level> levels;  ///< At least one.
    bool is_ours = false;       ///< The set that comes with the game.
};

}  // namespace arcade::brick
