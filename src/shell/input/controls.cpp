#include "shell/input/controls.hpp"

#include "arcade/core/overloaded.hpp"

namespace arcade::shell {
namespace {

constexpr float dead_zone = 0.25F;
// An axis lets go at less than it takes hold, so that noise near the threshold is not a string of presses.
constexpr float axis_press = 0.55F;
constexpr float axis_release = 0.4F;
constexpr int first_repeat_ticks = 24;
constexpr int later_repeat_ticks = 6;

bool makes_a_character(Key key) {
    constexpr Key slash{56};
    return (key >= Key::a && key < Key::enter) || (key >= Key::space && key <= slash);
}

PadButton nearest_direction(Vec2 stick) {
    if (std::abs(stick.x) > std::abs(stick.y))
        return stick.x < 0 ? PadButton::stick_left : PadButton::stick_right;
    return stick.y < 0 ? PadButton::stick_up : PadButton::stick_down;
}

std::optional<Vec2> heading_of(PadButton button) {
    const auto command = meaning_of(button).command;
    return command ? heading_of(*command) : std::nullopt;
}

}  // namespace

std::optional<Press> Controls::read(const DeviceEvent& event) {
    std::optional<Press> press;
    std::visit(Overloaded{[&](const KeyEvent& key) { press = read_key(key); },
                          [&](const PadButtonEvent& pad) { press = set_button(pad.button, pad.down); },
                          [&](const PadAxisEvent& axis) { press = read_axis(axis); },
                          [&](const PointerEvent& pointer) { device_ = pointer.device; },
                          [&](PadRemoved) { release_all(); },
                          [&](FocusEvent focus) {
                              if (!focus.focused) release_all();
                          },
                          [](const auto&) {}},
               event);
    return press;
}

std::optional<Press> Controls::tick() {
    if (!repeating_ || --until_repeat_ > 0) return std::nullopt;
    until_repeat_ = later_repeat_ticks;
    return Press{.meaning = meaning_of(*repeating_), .repeat = true};
}

void Controls::end_repeats() {
    repeating_.reset();
    keys_repeat_ = false;
}

Actions Controls::held() const {
    Actions actions;
    for (const Control& control : down_) {
        if (const auto action = meaning_of(control).action) actions.add(*action);
    }
    return actions;
}

std::optional<Vec2> Controls::stick() const {
    const float lean = length(stick_);
    if (lean <= dead_zone) return std::nullopt;
    // Few sticks reach their rim in every direction, so full speed comes a little before it.
    return normalized(stick_) * std::min(1.F, (lean - dead_zone) / (0.9F - dead_zone));
}

std::optional<Press> Controls::read_key(const KeyEvent& key) {
    std::erase(down_, Control{key.key});
    if (!key.down) return std::nullopt;
    down_.emplace_back(key.key);
    if (!key.repeat) {
        device_ = Device::keyboard;
        keys_repeat_ = true;
    }
    Meaning meaning = meaning_of(key.key);
    if (key.alt || !keys_repeat_) meaning.command.reset();
    if (key.alt && (key.key == Key::enter || key.key == Key::keypad_enter))
        meaning.command = Command::fullscreen;
    return Press{meaning, key.repeat, makes_a_character(key.key)};
}

std::optional<Press> Controls::read_axis(const PadAxisEvent& axis) {
    const auto read_trigger = [&](PadButton trigger) {
        return set_button(trigger, axis.value > (is_down(trigger) ? axis_release : axis_press));
    };
    switch (axis.axis) {
        case PadAxis::left_x: stick_.x = axis.value; return read_stick();
        case PadAxis::left_y: stick_.y = axis.value; return read_stick();
        case PadAxis::left_trigger: return read_trigger(PadButton::left_trigger);
        case PadAxis::right_trigger: return read_trigger(PadButton::right_trigger);
        default: return std::nullopt;
    }
}

std::optional<Press> Controls::read_stick() {
    if (stick()) device_ = Device::pad;
    if (stick_direction_) {
        // It keeps its direction until well past the diagonal.
        const float along = dot(stick_, heading_of(*stick_direction_).value_or(Vec2{}));
        if (along > axis_release && along > 0.6F * length(stick_)) return std::nullopt;
        set_button(*stick_direction_, false);
        stick_direction_.reset();
    }
    if (length(stick_) < axis_press) return std::nullopt;
    stick_direction_ = nearest_direction(stick_);
    return set_button(*stick_direction_, true);
}

std::optional<Press> Controls::set_button(PadButton button, bool down) {
    if (down == is_down(button)) return std::nullopt;
    if (!down) {
        std::erase(down_, Control{button});
        if (repeating_ == button) repeating_.reset();
        return std::nullopt;
    }
    down_.emplace_back(button);
    device_ = Device::pad;
    if (heading_of(button)) {
        repeating_ = button;
        until_repeat_ = first_repeat_ticks;
    }
    return Press{meaning_of(button)};
}

bool Controls::is_down(Control control) const {
    return std::ranges::find(down_, control) != down_.end();
}

void Controls::release_all() {
    down_.clear();
    stick_ = {};
    stick_direction_.reset();
    repeating_.reset();
}

}  // namespace arcade::shell
