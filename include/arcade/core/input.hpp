#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>

#include "arcade/core/geometry.hpp"
#include "arcade/core/run.hpp"

namespace arcade {

enum class Action : std::uint8_t {
    left,
    right,
    up,
    down,
    fire,   ///< Also drops and launches.
    point,  ///< The mouse button, which comes together with `fire`.
    slow,
    nudge_left,  ///< An on-screen button.
    nudge_right,
    tilt_left,
    tilt_right,
    item_1,
    item_2,
    item_3,
    item_4,
    previous_item,
    next_item,
    use_item,  ///< The chosen one.
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::use_item) + 1;

[[nodiscard]] constexpr bool is_direction(Action action) {
    return action <= Action::down;
}

/// A set of actions that remembers the order in which they were added.
class Actions {
public:
    constexpr Actions() = default;
    constexpr Actions(std::initializer_list<Action> actions) {
        for (const Action action : actions) add(action);
    }

    constexpr void add(Action action) {
        if (!has(action)) actions_.at(count_++) = action;
    }
    [[nodiscard]] constexpr bool has(Action action) const { return std::ranges::contains(*this, action); }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    [[nodiscard]] constexpr const Action* begin() const { return actions_.data(); }
    [[nodiscard]] constexpr const Action* end() const { return begin() + count_; }

private:
    std::array<Action, action_count> actions_{};
    std::size_t count_ = 0;
};

/// All that one seat says in one tick, whichever device, or computer player, it came from.
struct Input {
    /// Down now, or at any moment since the last tick.
    Actions held;
    /// Went down since the last tick, oldest first. Swipes and stick flicks arrive as direction presses.
    Actions pressed;
    /// Keys, d-pad or stick: -1 to 1 on each axis. Two keys at once give (1, 1), which is longer than 1.
    Vec2 move;
    /// Where the mouse or a finger points, in field units and perhaps outside the field; none once keys
    /// steer.
    std::optional<Vec2> pointer;
    /// How far a dragging finger moved since the last tick, in field units.
    Vec2 drag;
    /// An accelerometer's x in m/s², or what the right stick makes of it. Positive leans to the left.
    float tilt = 0;
};

/// All that reaches the rules in one tick. Seats that the run does not have say nothing.
struct Command {
    constexpr Command() = default;
    /// From the first seat alone.
    constexpr Command(const Input& first) : seats{first} {}

    std::array<Input, most_seats> seats{};
    bool plays_on = false;  ///< Takes up a run that has been won and may go on.
};

}  // namespace arcade
