#include "shell/input/seating.hpp"

namespace arcade::shell {

Seating::Seating(game::TouchStyle touch, std::size_t seat_count)
    : seats_{Seat(touch, seat_count == 1 ? Side::both : Side::first)} {
    if (seat_count > 1) seats_.emplace_back(touch, Side::second);
}

void Seating::press(Action action, Side side) {
    (side == Side::second ? seats_.back() : first()).press(action);
}

void Seating::point(const PointerEvent& event, Vec2 in_field, Box window) {
    if (event.device != Device::touch) return first().point(event, in_field);
    const Vec2 offset = event.at - window.centre();
    if (event.phase == Phase::down && (window.width >= window.height ? offset.x > 0 : offset.y < 0)) {
        second_seats_fingers_.push_back(event.finger);
    }
    (std::ranges::count(second_seats_fingers_, event.finger) > 0 ? seats_.back() : first())
        .point(event, in_field);
    if (event.phase == Phase::up) std::erase(second_seats_fingers_, event.finger);
}

Command Seating::take(const Controls& controls, bool automatic_fire) {
    Command command;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat)
        command.seats.at(seat) = seats_[seat].take(controls, automatic_fire);
    return command;
}

}  // namespace arcade::shell
