#include "shell/input/controls.hpp"

#include <utility>

#include "arcade/core/overloaded.hpp"

namespace arcade::shell {
namespace {

constexpr int first_repeat_ticks = 24;
constexpr int later_repeat_ticks = 6;

bool makes_a_character(Key key) {
    constexpr Key slash{56};
    constexpr Key keypad_point{99};
    return (key >= Key::a && key < Key::enter) || (key >= Key::space && key <= slash) ||
           (key > Key::keypad_enter && key <= keypad_point);
}

Controls::Source source_of(PadButton button) {
    const bool is_stick = button >= PadButton::stick_up && button <= PadButton::stick_right;
    return is_stick ? Controls::Source::stick : Controls::Source::buttons;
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
                          [&](const RawPadEvent& raw) { press = read_raw_pad(raw); },
                          [&](PadAdded added) { pad_with(added.pad); },
                          [&](PadRemoved removed) {
                              std::erase_if(pads_, [&](const Pad& pad) { return pad.id() == removed.pad; });
                              std::erase_if(raw_pads_,
                                            [&](const RawPad& pad) { return pad.id() == removed.pad; });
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
    stray_taps_.tick();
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
    stray_taps_.note_new_screen();
}

bool Controls::take_news_of_unknown_pad() {
    return std::exchange(has_news_of_unknown_pad_, false);
}

void Controls::begin_lesson() {
    if (raw_pads_.empty()) return;
    lesson_ = {.pad = raw_pads_.back().id(), .model = raw_pads_.back().model()};
    release_all();
}

Actions Controls::held(Side side, Source source) const {
    Actions actions;
    const auto add = [&](Control control, Side whose) {
        if (const auto action = bindings_.action_of(control); action && counts_for(side, whose))
            actions.add(*action);
    };
    if (source == Source::buttons) {
        for (const Key key : keys_down_) add(key, side_of_key(key));
    }
    for (const Pad& pad : pads_) {
        for (const PadButton button : pad.buttons_down()) {
            if (source_of(button) == source) add(button, side_of(pad));
        }
    }
    return actions;
}

std::optional<Vec2> Controls::stick(Side side) const {
    std::optional<Vec2> furthest;
    const auto lean = [](std::optional<Vec2> stick) { return length(stick.value_or(Vec2{})); };
    for (const Pad& pad : pads_) {
        if (counts_for(side, side_of(pad)) && lean(pad.left_stick()) > lean(furthest))
            furthest = pad.left_stick();
    }
    return furthest;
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

std::optional<Press> Controls::read_pad(Pad& pad, std::optional<PadButton> pressed) {
    if (pad.take_stick_move() || pressed) device_ = Device::pad;
    if (repeating_ && std::ranges::none_of(pads_, [&](const Pad& any) { return any.is_down(*repeating_); }))
        repeating_.reset();
    if (!pressed) return std::nullopt;
    if (heading_of(*pressed)) {
        repeating_ = pressed;
        until_repeat_ = first_repeat_ticks;
    }
    return Press{*pressed, bindings_.action_of(*pressed), command_of(*pressed), side_of(pad)};
}

std::optional<Press> Controls::read_raw_pad(const RawPadEvent& event) {
    const auto layout = bindings_.layout_of(event.model);
    auto raw = std::ranges::find(raw_pads_, event.pad, &RawPad::id);
    if (raw == raw_pads_.end()) {
        // Pedals, and some mice and keyboards, pass for pads too. Only a button shows that somebody holds it.
        if (!layout && event.part != RawPadEvent::Part::button) return std::nullopt;
        has_news_of_unknown_pad_ = !layout;
        raw = raw_pads_.emplace(raw, event.pad, event.model);
    }
    const auto input = raw->set(event);
    if (lesson_ && lesson_->pad == event.pad) {
        if (input) lesson_->take(*input);
        return std::nullopt;
    }
    Pad& pad = pad_with(event.pad);
    const auto pressed = raw->work(pad, layout.value_or(guessed_layout));
    if (input) std::rotate(raw, raw + 1, raw_pads_.end());
    return read_pad(pad, pressed);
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
    for (RawPad& pad : raw_pads_) pad.release_all();
    accelerometer_ = 0;
    repeating_.reset();
}

}  // namespace arcade::shell
