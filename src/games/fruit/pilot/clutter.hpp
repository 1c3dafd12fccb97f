#pragma once

#include "games/fruit/rules/pile.hpp"

namespace arcade::fruit {

/// How bad a pile is to play on with: by the room it takes, its height, its order and what it buries.
[[nodiscard]] float clutter_of(const Pile& pile, const Ladder& ladder);

}  // namespace arcade::fruit
