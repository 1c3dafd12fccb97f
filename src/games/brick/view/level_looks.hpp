#pragma once

#include <string>

#include "arcade/lang/language.hpp"
#include "games/brick/rules/bonuses.hpp"
#include "games/brick/rules/level.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// For a brick of `levels`. One that can't be seen has no art.
[[nodiscard]] BrickLook level_look_of(const Brick& brick);

[[nodiscard]] std::string_view art_of(Bonus bonus);
[[nodiscard]] gfx::Color color_of(Nature nature);

inline constexpr std::size_t levels_per_world = 10;

/// Every set passes through the worlds, over and over.
[[nodiscard]] constexpr const World& world_of(std::size_t level) {
    return worlds.at(level / levels_per_world % worlds.size());
}

/// Ours are translated; another set's are shown as they are written, and may be empty.
[[nodiscard]] std::string title_of(const LevelSet& set, std::size_t level, const lang::Language& language);
/// "by" and the author, or nothing.
[[nodiscard]] std::string credit_of(const LevelSet& set, std::size_t level, const lang::Language& language);

}  // namespace arcade::brick
