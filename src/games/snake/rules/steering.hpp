#pragma once

#include "arcade/core/input.hpp"
#include "games/snake/rules/garden.hpp"
#include "games/snake/rules/turn_queue.hpp"

namespace arcade::snake {

[[nodiscard]] Action action_for(Direction direction);

/// One press toward `direction`, as a computer player makes it.
[[nodiscard]] Input press_toward(Direction direction);

/// Makes turns of one seat's presses, clicks and held mouse button.
class Steering {
public:
    /// A button that is down for no longer than this is a click, and turns only once.
    static constexpr int click_ticks = 12;

    /// Call it every tick. Says whether it queued a turn.
    bool steer(const Input& input, const Garden& garden, const Snake& snake, TurnQueue& turns);

    void serialize(auto& archive) { archive(ticks_held_); }

private:
    int ticks_held_ = 0;
};

}  // namespace arcade::snake
