#pragma once

#include "games/shooter/pilot/sight.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

/// The computer player. It sees the screen as it was `reaction_ticks` ago, supposes that everything has
/// flown straight on since, and answers with keys.
class Pilot {
public:
    static constexpr int reaction_ticks = 15;

    explicit Pilot(const Campaign& rules);

    [[nodiscard]] Input decide();

private:
    struct Sight : shooter::Sight {
        Ship ship;
        bool shows_boss = false;

        void take_in(const Campaign& rules);
    };

    void use_items(const Sight& sight, float danger, Input& input);

    const Campaign& rules_;
    shooter::DelayedSight<Sight> sight_{reaction_ticks};
    shooter::Dodger dodger_;
    int item_wait_ = 0;
};

}  // namespace arcade::thunder
