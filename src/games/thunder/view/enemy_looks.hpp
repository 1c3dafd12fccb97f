#pragma once

#include <span>

#include "games/shooter/view/explosions.hpp"
#include "games/shooter/view/parts.hpp"
#include "games/thunder/rules/enemy_kinds.hpp"

namespace arcade::thunder {

using shooter::Part;

inline constexpr std::string_view wake_art = "thunder/parts/wake";

struct EnemyLook {
    std::string_view art;
    Vec2 size;
    shooter::Blast blast;
    std::span<const Part> parts;
    bool floats = false;  ///< It has a wake, and leaves no crater.
    std::span<const Part> parts_beneath;

    /// Of the bubble that a boss has while it cannot be hurt.
    [[nodiscard]] Vec2 shield_size() const { return size * 1.2F; }
    [[nodiscard]] Vec2 wake_size() const { return {size.x * 1.2F + 24, size.y * 1.5F}; }
};

[[nodiscard]] const EnemyLook& look_of(EnemyType type);
/// `form` is the id of a boss, or of a form that it takes.
[[nodiscard]] const EnemyLook& look_of_boss(std::string_view form);

}  // namespace arcade::thunder
