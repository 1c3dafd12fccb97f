#pragma once

#include <array>

#include "games/thunder/pilot/sight.hpp"

namespace arcade::thunder {

/// The computer player. It sees the screen as it was `reaction_ticks` ago, supposes that everything has
/// flown straight on since, and answers with keys.
class Pilot {
public:
    static constexpr int reaction_ticks = 15;

    explicit Pilot(const Campaign& rules) : rules_(rules) {}

    [[nodiscard]] Input decide();

private:
    /// Keys held for some ticks, and then let go.
    struct Plan {
        Vec2 keys;
        bool is_slow = false;
        float ticks = 0;
    };

    [[nodiscard]] Vec2 goal(const Sight& sight) const;
    [[nodiscard]] Vec2 place_after(const Plan& plan, float ticks) const;
    [[nodiscard]] float danger_of(const Plan& plan) const;
    [[nodiscard]] float danger_of_beams(const Plan& plan, const Sight& sight) const;
    void use_items(const Sight& sight, float danger, Input& input);

    const Campaign& rules_;
    std::array<Sight, reaction_ticks + 1> memory_;
    std::vector<Blip> nearby_;  // Where they should be by now.
    std::size_t ticks_ = 0;
    std::size_t next_item_tick_ = 0;
    Vec2 last_keys_;
};

}  // namespace arcade::thunder
