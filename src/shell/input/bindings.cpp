#include "shell/input/bindings.hpp"

namespace arcade::shell {
namespace {

constexpr auto commands = std::to_array<std::pair<Control, ScreenCommand>>({
    {Key::left, ScreenCommand::left},
    {Key::right, ScreenCommand::right},
    {Key::up, ScreenCommand::up},
    {Key::down, ScreenCommand::down},
    {Key::a, ScreenCommand::left},
    {Key::d, ScreenCommand::right},
    {Key::w, ScreenCommand::up},
    {Key::s, ScreenCommand::down},
    {Key::keypad_4, ScreenCommand::left},
    {Key::keypad_6, ScreenCommand::right},
    {Key::keypad_8, ScreenCommand::up},
    {Key::keypad_2, ScreenCommand::down},
    {Key::keypad_9, ScreenCommand::page_up},
    {Key::keypad_3, ScreenCommand::page_down},
    {Key::space, ScreenCommand::confirm},
    {Key::enter, ScreenCommand::confirm},
    {Key::keypad_enter, ScreenCommand::confirm},
    {Key::escape, ScreenCommand::back},
    {Key::backspace, ScreenCommand::erase},
    {Key::tab, ScreenCommand::next},
    {Key::page_up, ScreenCommand::page_up},
    {Key::page_down, ScreenCommand::page_down},
    {Key::p, ScreenCommand::pause},
    {Key::f11, ScreenCommand::fullscreen},
    {PadButton::left, ScreenCommand::left},
    {PadButton::right, ScreenCommand::right},
    {PadButton::up, ScreenCommand::up},
    {PadButton::down, ScreenCommand::down},
    {PadButton::stick_left, ScreenCommand::left},
    {PadButton::stick_right, ScreenCommand::right},
    {PadButton::stick_up, ScreenCommand::up},
    {PadButton::stick_down, ScreenCommand::down},
    {PadButton::a, ScreenCommand::confirm},
    {PadButton::b, ScreenCommand::back},
    {PadButton::back, ScreenCommand::back},
    {PadButton::x, ScreenCommand::erase},
    {PadButton::left_shoulder, ScreenCommand::page_up},
    {PadButton::right_shoulder, ScreenCommand::page_down},
    {PadButton::start, ScreenCommand::start},
});

constexpr auto rebindable_actions = std::to_array<Rebindable>({
    {Action::left, "left", Key::left, PadButton::left},
    {Action::right, "right", Key::right, PadButton::right},
    {Action::up, "up", Key::up, PadButton::up},
    {Action::down, "down", Key::down, PadButton::down},
    {Action::fire, "fire", Key::space, PadButton::a},
    {Action::slow, "slow", Key::left_shift, PadButton::right_trigger},
    {Action::item_1, "item-1", Key::digit_1, PadButton::y},
    {Action::item_2, "item-2", Key::digit_2, PadButton::b},
    {Action::item_3, "item-3", Key::digit_3},
    {Action::item_4, "item-4", Key::digit_4},
    {Action::tilt_left, "tilt-left", Key::q},
    {Action::tilt_right, "tilt-right", Key::e},
    {Action::previous_item, "previous-item", {}, PadButton::left_shoulder},
    {Action::next_item, "next-item", {}, PadButton::right_shoulder},
    {Action::use_item, "use-item", {}, PadButton::x},
});

/// Second controls, which work until the player gives them to something else.
constexpr auto spare_actions = std::to_array<std::pair<Control, Action>>({
    {Key::a, Action::left},
    {Key::d, Action::right},
    {Key::w, Action::up},
    {Key::s, Action::down},
    {Key::keypad_4, Action::left},
    {Key::keypad_6, Action::right},
    {Key::keypad_8, Action::up},
    {Key::keypad_2, Action::down},
    {Key::z, Action::fire},
    {Key::x, Action::item_2},
    {Key::right_shift, Action::slow},
    {PadButton::stick_left, Action::left},
    {PadButton::stick_right, Action::right},
    {PadButton::stick_up, Action::up},
    {PadButton::stick_down, Action::down},
    {PadButton::left_trigger, Action::slow},
});

template <class Table>
auto look_up(const Table& table, Control control) {
    const auto found = std::ranges::find(table, control, &Table::value_type::first);
    return found == table.end() ? std::nullopt : std::optional(found->second);
}

std::string change_key(const Rebindable& rebindable, Device device) {
    return std::string(device == Device::keyboard ? "key." : "pad.").append(rebindable.id);
}

constexpr std::string_view layout_prefix = "layout.";

std::string layout_key(std::string_view model, const PadPart& part) {
    return std::string(layout_prefix).append(model).append(".").append(part.id);
}

int number_of(Control control) {
    return std::visit([](auto code) { return static_cast<int>(code); }, control);
}

Control numbered(int number, Device device) {
    return device == Device::keyboard ? Control{static_cast<Key>(number)}
                                      : Control{static_cast<PadButton>(number)};
}

}  // namespace

std::optional<ScreenCommand> command_of(Control control) {
    return look_up(commands, control);
}

std::optional<Vec2> heading_of(ScreenCommand command) {
    switch (command) {
        case ScreenCommand::left: return Vec2{-1, 0};
        case ScreenCommand::right: return Vec2{1, 0};
        case ScreenCommand::up: return Vec2{0, -1};
        case ScreenCommand::down: return Vec2{0, 1};
        default: return std::nullopt;
    }
}

std::optional<Vec2> heading_of(PadButton button) {
    const auto command = command_of(button);
    return command ? heading_of(*command) : std::nullopt;
}

std::optional<Control> Rebindable::default_on(Device device) const {
    if (device == Device::keyboard && key) return *key;
    if (device == Device::pad && button) return *button;
    return std::nullopt;
}

std::span<const Rebindable> rebindables() {
    return rebindable_actions;
}

Bindings::Bindings(const Changes& changes) {
    for (const auto& change : changes) {
        if (change.first.starts_with(layout_prefix)) changes_.insert(change);
    }
    for (const Device device : {Device::keyboard, Device::pad}) {
        for (const Rebindable& rebindable : rebindable_actions) {
            const auto change = changes.find(change_key(rebindable, device));
            if (change == changes.end() || !rebindable.default_on(device)) continue;
            const Control control = numbered(change->second, device);
            if (number_of(control) == change->second && can_bind(control)) bind(rebindable, control);
        }
    }
}

std::optional<Action> Bindings::action_of(Control control) const {
    for (const Rebindable& rebindable : rebindable_actions) {
        if (control_for(rebindable, device_of(control)) == control) return rebindable.action;
    }
    return look_up(spare_actions, control);
}

std::optional<Control> Bindings::control_for(Action action, Device device) const {
    const auto found = std::ranges::find(rebindable_actions, action, &Rebindable::action);
    return found == rebindable_actions.end() ? std::nullopt : control_for(*found, device);
}

bool Bindings::is_changed(Action action, Device device) const {
    return control_for(action, device) != Bindings().control_for(action, device);
}

bool Bindings::can_bind(Control control) {
    constexpr auto reserved = std::to_array<Control>(
        {Key::escape, Key::p, Key::f11, PadButton::start, PadButton::back, PadButton::guide,
         PadButton::stick_left, PadButton::stick_right, PadButton::stick_up, PadButton::stick_down});
    return std::ranges::count(reserved, control) == 0;
}

const Rebindable* Bindings::bind(const Rebindable& rebindable, Control control) {
    const Device device = device_of(control);
    const auto old = control_for(rebindable, device);
    if (!old || old == control) return nullptr;
    const auto rival = std::ranges::find_if(
        rebindable_actions, [&](const Rebindable& other) { return control_for(other, device) == control; });
    changes_[change_key(rebindable, device)] = number_of(control);
    if (rival == rebindable_actions.end()) return nullptr;
    changes_[change_key(*rival, device)] = number_of(*old);
    return &*rival;
}

std::optional<PadLayout> Bindings::layout_of(std::string_view model) const {
    PadLayout layout{};
    for (std::size_t index = 0; index < pad_parts.size(); ++index) {
        const auto stored = changes_.find(layout_key(model, pad_parts.at(index)));
        if (stored == changes_.end()) return std::nullopt;
        layout.at(index) = stored->second;
    }
    return layout;
}

void Bindings::set_layout(std::string_view model, const PadLayout& layout) {
    for (std::size_t index = 0; index < pad_parts.size(); ++index)
        changes_[layout_key(model, pad_parts.at(index))] = layout.at(index);
}

std::optional<Control> Bindings::control_for(const Rebindable& rebindable, Device device) const {
    const auto standard = rebindable.default_on(device);
    if (changes_.empty() || !standard) return standard;
    const auto change = changes_.find(change_key(rebindable, device));
    return change == changes_.end() ? *standard : numbered(change->second, device);
}

}  // namespace arcade::shell
