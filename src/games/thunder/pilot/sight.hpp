#pragma once

#include "games/shooter/pilot/sight.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

struct Sight : shooter::Sight {
    Ship ship;
    bool shows_boss = false;

    void take_in(const Campaign& rules);
};

}  // namespace arcade::thunder
