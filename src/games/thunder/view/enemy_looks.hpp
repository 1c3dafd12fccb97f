#pragma once

#include <span>

#include "games/shooter/view/explosions.hpp"
#include "games/thunder/rules/enemy_kinds.hpp"

namespace arcade::thunder {

enum class Motion : std::uint8_t {
    spins,  ///< By `rate` a tick.
    aims,   ///< At the ship.
    throbs,
    opens,  ///< Slides outward by `rate` for each phase broken.
};

/// A piece that moves on a hull. One off the centre line has a mirrored twin.
struct Part {
    std::string_view art;
    Vec2 size;
    Vec2 offset;
    Motion motion;
    float rate = 0;
};

struct EnemyLook {
    std::string_view art;
    Vec2 size;
    shooter::Blast blast;
    std::span<const Part> parts;
    bool floats = false;  ///< It has a wake, and leaves no crater.
};

[[nodiscard]] const EnemyLook& look_of(EnemyType type);
[[nodiscard]] const EnemyLook& look_of_boss(std::string_view id);

}  // namespace arcade::thunder
