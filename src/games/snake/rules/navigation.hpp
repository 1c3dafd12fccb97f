#pragma once

#include <functional>

#include "games/snake/rules/garden.hpp"

namespace arcade::snake {

/// How well a computer snake plays.
struct Skill {
    int foresight = 1000;  ///< It takes this many cells of room for safe, however long it is.
    int ambush_reach = 4;  ///< How far ahead of another snake it will try to cross.
};

/// Chooses a snake's next step from what anybody can see, and remembers nothing. It wants room to move first,
/// no chance of meeting another head second, and then the nearest prize: an item, or a cell in another
/// snake's path. If there is a `misjudge`, it says of each open way how many steps further that seems.
[[nodiscard]] Direction navigate(const Garden& garden, const Snake& snake, Skill skill = {},
                                 const std::function<int()>& misjudge = {});

}  // namespace arcade::snake
