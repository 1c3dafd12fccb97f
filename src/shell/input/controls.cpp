#include "shell/input/controls.hpp"

#include "arcade/core/overloaded.hpp"

namespace arcade::shell {
namespace {

constexpr int first_repeat_ticks = 24;
constexpr int later_repeat_ticks = 6;

bool makes_a_character(Key key) {
    constexpr Key slash{56};
    return (key >= Key::a && key < Key::enter) || (key >= Key::space && key <= slash);
}

Side side_of_key(Key key) {
    constexpr std::array left_hand{Key::w, Key::a, Key::s,     Key::d,
                                   Key::z, Key::x, Key::space, Key::left_shift};
    return std::ranges::count(left_hand, key) > 0 ? Side::first : Side::second;
}

bool counts_for(Side seat, Side control) {
    return seat == Side::both || seat == control;
}

}  // namespace

std::optional<Press> Controls::read(const DeviceEvent& event) {
    std::optional<Press> press;
    std::visit(Overloaded{[&](const KeyEvent& key) { press = read_key(key); },
                          [&](const PadButtonEvent& button) {
                              Pad& pad = pad_with(button.pad);
                              press = read_pad(pad, pad.set_button(button.button, button.down));
                          },
                          [&](const PadAxisEvent& axis) {
                              Pad& pad = pad_with(axis.pad);
                              press = read_pad(pad, pad.set_axis(axis.axis, axis.value));
                          },
                          [&](PadAdded added) { pad_with(added.pad); },
                          [&](PadRemoved removed) {
                              std::erase_if(pads_, [&](const Pad& pad) { return pad.id() == removed.pad; });
                              release_all();
                          },
                          [&](const PointerEvent& pointer) { device_ = pointer.device; },
                          [&](WheelEvent) { device_ = Device::mouse; },
                          [&](TiltEvent tilt) { accelerometer_ = tilt.x; },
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
    return Press{.control = *repeating_,
                 .action = bindings_.action_of(*repeating_),
                 .command = command_of(*repeating_),
                 .repeat = true};
}

void Controls::end_repeats() {
    repeating_.reset();
    keys_repeat_ = false;
}

Actions Controls::held(Side side) const {
    Actions actions;
    const auto add = [&](Control control, Side whose) {
        if (const auto action = bindings_.action_of(control); action && counts_for(side, whose))
            actions.add(*action);
    };
    for (const Key key : keys_down_) add(key, side_of_key(key));
    for (const Pad& pad : pads_) {
        for (const PadButton button : pad.buttons_down()) add(button, side_of(pad));
    }
    return actions;
}

std::optional<Vec2> Controls::stick(Side side) const {
    for (const Pad& pad : pads_) {
        if (counts_for(side, side_of(pad)) && pad.left_stick()) return pad.left_stick();
    }
    return std::nullopt;
}

float Controls::tilt() const {
    // From where a tilt begins to count to where it has its full effect, in m/s².
    constexpr float least = 1;
    constexpr float most = 2.5F;
    for (const Pad& pad : pads_) {
        const float lean = pad.right_stick().value_or(Vec2{}).x;
        if (std::abs(lean) > 0.1F) return std::copysign(mix(least, most, std::abs(lean)), -lean);
    }
    return accelerometer_;
}

std::optional<Press> Controls::read_key(const KeyEvent& key) {
    std::erase(keys_down_, key.key);
    if (!key.down) return std::nullopt;
    keys_down_.push_back(key.key);
    if (!key.repeat) {
        device_ = Device::keyboard;
        keys_repeat_ = true;
    }
    Press press{key.key,    bindings_.action_of(key.key), command_of(key.key), side_of_key(key.key),
                key.repeat, makes_a_character(key.key)};
    if (key.alt || !keys_repeat_) press.command.reset();
    if (key.alt && (key.key == Key::enter || key.key == Key::keypad_enter))
        press.command = ScreenCommand::fullscreen;
    return press;
}

std::optional<Press> Controls::read_pad(const Pad& pad, std::optional<PadButton> pressed) {
    if (pressed || pad.left_stick() || pad.right_stick()) device_ = Device::pad;
    if (repeating_ && std::ranges::none_of(pads_, [&](const Pad& any) { return any.is_down(*repeating_); }))
        repeating_.reset();
    if (!pressed) return std::nullopt;
    if (heading_of(*pressed)) {
        repeating_ = pressed;
        until_repeat_ = first_repeat_ticks;
    }
    return Press{*pressed, bindings_.action_of(*pressed), command_of(*pressed), side_of(pad)};
}

Pad& Controls::pad_with(int id) {
    const auto known = std::ranges::find(pads_, id, &Pad::id);
    return known == pads_.end() ? pads_.emplace_back(id) : *known;
}

/// A lone pad takes the second seat, since the first has the mouse as well as its keys.
Side Controls::side_of(const Pad& pad) const {
    return pads_.size() > 1 && &pad == pads_.data() ? Side::first : Side::second;
}

void Controls::release_all() {
    keys_down_.clear();
    for (Pad& pad : pads_) pad = Pad(pad.id());
    accelerometer_ = 0;
    repeating_.reset();
}

}  // namespace arcade::shell
