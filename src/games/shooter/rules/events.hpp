#pragma once

#include "arcade/core/geometry.hpp"

// What guns and bosses add to a game's own events.
namespace arcade::shooter {

template <class Kind>
struct EnemyFired {
    Vec2 at;
    Kind kind;
};
struct AttackAnnounced {};

}  // namespace arcade::shooter
