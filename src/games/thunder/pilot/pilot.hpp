#pragma once

#include <array>

#include "games/thunder/pilot/sight.hpp"

namespace arcade::thunder {

/// The computer player. It sees the screen as it was `reaction_ticks` ago, supposes that everything has
/// flown straight on since, and answers with keys.
class Pilot {
public:
    static constexpr int reaction_ticks = 15;

    explicit Pilot(const Campaign& rules);

    [[nodiscard]] Input decide();

private:
    [[nodiscard]] Vec2 goal(const Sight& sight) const;
    void use_items(const Sight& sight, float danger, Input& input);

    const Campaign& rules_;
    std::array<Sight, reaction_ticks + 1> memory_;
    shooter::Dodger dodger_;
    std::size_t ticks_ = 0;
    std::size_t next_item_tick_ = 0;
};

}  // namespace arcade::thunder
