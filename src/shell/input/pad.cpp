#include "shell/input/pad.hpp"

#include "shell/input/bindings.hpp"

namespace arcade::shell {
namespace {

constexpr float dead_zone = 0.25F;
// An axis lets go at less than it takes hold, so that noise near the threshold is not a string of presses.
constexpr float axis_press = 0.55F;
constexpr float axis_release = 0.4F;

PadButton nearest_direction(Vec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y))
        return stick.x < 0 ? PadButton::stick_left : PadButton::stick_right;
    return stick.y < 0 ? PadButton::stick_up : PadButton::stick_down;
}

std::optional<Vec2> past_dead_zone(Vec2 stick) {
    const float lean = length(stick);
    if (lean <= dead_zone) return std::nullopt;
    // Few sticks reach their rim in every direction, so full speed comes a little before it.
    return normalized(stick) * std::min(1.F, (lean - dead_zone) / (0.9F - dead_zone));
}

}  // namespace

bool is_pressed(float depth, bool was_down) {
    return depth > (was_down ? axis_release : axis_press);
}

bool is_a_move(Vec2 from, Vec2 to) {
    return length(to - from) > 0.15F;
}

std::optional<PadButton> Pad::set_button(PadButton button, bool down) {
    const bool was_down = std::erase(down_, button) > 0;
    if (down) down_.push_back(button);
    return down && !was_down ? std::optional(button) : std::nullopt;
}

std::optional<PadButton> Pad::set_axis(PadAxis axis, float value) {
    const auto read_trigger = [&](PadButton trigger) {
        return set_button(trigger, is_pressed(value, is_down(trigger)));
    };
    switch (axis) {
        case PadAxis::left_x: left_.x = value; return read_left_stick();
        case PadAxis::left_y: left_.y = value; return read_left_stick();
        case PadAxis::right_x: right_.x = value; break;
        case PadAxis::right_y: right_.y = value; break;
        case PadAxis::left_trigger: return read_trigger(PadButton::left_trigger);
        case PadAxis::right_trigger: return read_trigger(PadButton::right_trigger);
    }
    return std::nullopt;
}

bool Pad::is_down(PadButton button) const {
    return std::ranges::count(down_, button) > 0;
}

std::optional<Vec2> Pad::left_stick() const {
    return past_dead_zone(left_);
}

std::optional<Vec2> Pad::right_stick() const {
    return past_dead_zone(right_);
}

bool Pad::take_stick_move() {
    const Vec2 left = left_stick().value_or(Vec2{});
    const Vec2 right = right_stick().value_or(Vec2{});
    if (!is_a_move(noted_left_, left) && !is_a_move(noted_right_, right)) return false;
    noted_left_ = left;
    noted_right_ = right;
    return true;
}

std::optional<PadButton> Pad::read_left_stick() {
    if (stick_direction_) {
        // It keeps its direction until well past the diagonal.
        const float along = dot(left_, heading_of(*stick_direction_).value_or(Vec2{}));
        if (along > axis_release && along > 0.6F * length(left_)) return std::nullopt;
        set_button(*stick_direction_, false);
        stick_direction_.reset();
    }
    if (length(left_) < axis_press) return std::nullopt;
    stick_direction_ = nearest_direction(left_);
    return set_button(*stick_direction_, true);
}

}  // namespace arcade::shell
