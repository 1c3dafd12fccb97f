#include "shell/input/seat.hpp"

#include <utility>

#include "arcade/core/command_log.hpp"

namespace arcade::shell {
namespace {

using game::TouchStyle;

/// In page units. Less travel than this is a tap, and more is a swipe.
constexpr float swipe_distance = 18;
constexpr float drag_distance = 5;

Action swipe_along(Vec2 travel) {
    if (std::abs(travel.x) > std::abs(travel.y)) return travel.x < 0 ? Action::left : Action::right;
    return travel.y < 0 ? Action::up : Action::down;
}

float axis_between(const Actions& held, Action less, Action more) {
    return (held.has(more) ? 1.F : 0.F) - (held.has(less) ? 1.F : 0.F);
}

}  // namespace

void Seat::press(Action action) {
    gathered_.pressed.add(action);
    if (action == Action::nudge_left || action == Action::nudge_right) gathered_.pointer.reset();
}

void Seat::hold(Action action, bool down) {
    std::erase(held_by_pointers_, action);
    if (!down) return;
    held_by_pointers_.push_back(action);
    press(action);
}

void Seat::point(const PointerEvent& event, Vec2 in_field) {
    has_pointed_ = true;
    if (event.device == Device::mouse) return point_mouse(event, in_field);
    // The first finger steers until it lifts. Then another that is down takes over as it moves.
    if (!finger_ && event.phase != Phase::up) {
        finger_ = Finger{.id = event.finger, .anchor = event.at, .last_in_field = in_field};
    }
    if (!finger_ || finger_->id != event.finger) return;
    follow_finger(*finger_, event.at, in_field);
    if (event.phase == Phase::up) {
        lift_finger(*finger_);
        finger_.reset();
    }
}

Input Seat::take(const Controls& controls, bool automatic_fire) {
    Input input = std::exchange(gathered_, {});
    input.held = controls.held(side_, Controls::Source::buttons);
    const Actions by_stick = controls.held(side_, Controls::Source::stick);
    std::optional<Vec2> stick = controls.stick(side_);
    choose_who_steers(input, by_stick, stick.value_or(Vec2{}));
    if (stick_steers_) {
        for (const Action action : by_stick) input.held.add(action);
    } else {
        stick.reset();
    }
    for (const Action action : input.pressed) input.held.add(action);
    for (const Action action : held_by_pointers_) input.held.add(action);
    if (automatic_fire && touch_ == TouchStyle::drag_and_fire) input.held.add(Action::fire);
    input.move = stick.value_or(Vec2{axis_between(input.held, Action::left, Action::right),
                                     axis_between(input.held, Action::up, Action::down)});
    if (stick || std::ranges::any_of(input.held, is_direction)) input.pointer.reset();
    input.tilt = controls.tilt();
    gathered_.pointer = input.pointer;
    // What rounding takes off is carried over, or a slow drag would be lost.
    const Vec2 drag = std::exchange(input.drag, rounded(input).seats.front().drag);
    gathered_.drag = drag - input.drag;
    return input;
}

void Seat::choose_who_steers(const Input& others, const Actions& by_stick, Vec2 stick) {
    const bool holds_a_direction = std::ranges::any_of(others.held, is_direction);
    const bool is_new_hold = !std::exchange(held_a_direction_, holds_a_direction) && holds_a_direction;
    const bool is_new_press = std::ranges::any_of(
        others.pressed, [&](Action action) { return is_direction(action) && !by_stick.has(action); });
    const bool others_moved = std::exchange(has_pointed_, false) || is_new_hold || is_new_press;
    if (!others_moved && !is_a_move(noted_stick_, stick)) return;
    stick_steers_ = !others_moved;
    noted_stick_ = stick;
}

void Seat::point_mouse(const PointerEvent& event, Vec2 in_field) {
    gathered_.pointer = in_field;
    if (event.phase == Phase::move) return;
    if (event.secondary) return hold(Action::use_item, event.phase == Phase::down);
    hold(Action::fire, event.phase == Phase::down);
    hold(Action::point, event.phase == Phase::down);
}

void Seat::follow_finger(Finger& finger, Vec2 at, Vec2 in_field) {
    const Vec2 travel = at - finger.anchor;
    const bool is_clear = length(travel) >= swipe_distance;
    finger.has_travelled = finger.has_travelled || is_clear;
    // A tap that launches must not also throw the paddle across the field.
    const bool aims =
        touch_ == TouchStyle::aim_and_release ||
        (touch_ == TouchStyle::follow_and_tap && (finger.has_travelled || length(travel) >= drag_distance));
    gathered_.pointer = aims ? std::optional(in_field) : std::nullopt;

    if (touch_ == TouchStyle::drag_and_fire)
        gathered_.drag += in_field - std::exchange(finger.last_in_field, in_field);
    if (touch_ == TouchStyle::swipe && is_clear) {
        const Action swipe = swipe_along(travel);
        if (std::exchange(finger.last_swipe, swipe) != swipe) press(swipe);
        finger.anchor = at;
    }
}

void Seat::lift_finger(const Finger& finger) {
    const bool is_tap = !finger.has_travelled && touch_ != TouchStyle::drag_and_fire;
    if (is_tap || touch_ == TouchStyle::aim_and_release) press(Action::fire);
}

}  // namespace arcade::shell
