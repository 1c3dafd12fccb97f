#pragma once

#include "shell/input/seat.hpp"

namespace arcade::shell {

/// Shares the devices out between a run's first two seats.
class Seating {
public:
    Seating(game::TouchStyle touch, std::size_t seat_count);

    /// The seat of the mouse and the on-screen buttons.
    [[nodiscard]] Seat& first() { return seats_.front(); }

    void press(Action action, Side side);
    /// A finger stays with the seat in whose half of `window` it landed: left and right, or near and far.
    void point(const PointerEvent& event, Vec2 in_field, Box window);

    [[nodiscard]] Command take(const Controls& controls, bool automatic_fire);

private:
    std::vector<Seat> seats_;
    std::vector<std::int64_t> second_seats_fingers_;
};

}  // namespace arcade::shell
