#include "shell/input/bindings.hpp"

namespace arcade::shell {
namespace {

struct Binding {
    Control control;
    std::optional<Action> action;
    std::optional<Command> command;
};

constexpr auto bindings = std::to_array<Binding>({
    {Key::left, Action::left, Command::left},
    {Key::right, Action::right, Command::right},
    {Key::up, Action::up, Command::up},
    {Key::down, Action::down, Command::down},
    {Key::a, Action::left, Command::left},
    {Key::d, Action::right, Command::right},
    {Key::w, Action::up, Command::up},
    {Key::s, Action::down, Command::down},
    {Key::space, Action::fire, Command::confirm},
    {Key::z, Action::fire},
    {Key::x, Action::item_2},
    {Key::left_shift, Action::slow},
    {Key::right_shift, Action::slow},
    {Key::digit_1, Action::item_1},
    {Key::digit_2, Action::item_2},
    {Key::digit_3, Action::item_3},
    {Key::digit_4, Action::item_4},
    {Key::enter, {}, Command::confirm},
    {Key::keypad_enter, {}, Command::confirm},
    {Key::escape, {}, Command::back},
    {Key::backspace, {}, Command::erase},
    {Key::tab, {}, Command::next},
    {Key::p, {}, Command::pause},
    {Key::f11, {}, Command::fullscreen},

    {PadButton::left, Action::left, Command::left},
    {PadButton::right, Action::right, Command::right},
    {PadButton::up, Action::up, Command::up},
    {PadButton::down, Action::down, Command::down},
    {PadButton::stick_left, Action::left, Command::left},
    {PadButton::stick_right, Action::right, Command::right},
    {PadButton::stick_up, Action::up, Command::up},
    {PadButton::stick_down, Action::down, Command::down},
    {PadButton::a, Action::fire, Command::confirm},
    {PadButton::b, Action::item_2, Command::back},
    {PadButton::x, Action::use_item, Command::erase},
    {PadButton::y, Action::item_1},
    {PadButton::left_shoulder, Action::previous_item},
    {PadButton::right_shoulder, Action::next_item},
    {PadButton::left_trigger, Action::slow},
    {PadButton::right_trigger, Action::slow},
    {PadButton::start, {}, Command::start},
    {PadButton::back, {}, Command::back},
});

}  // namespace

Meaning meaning_of(Control control) {
    const auto found = std::ranges::find(bindings, control, &Binding::control);
    return found == bindings.end() ? Meaning{} : Meaning{found->action, found->command};
}

std::optional<Vec2> heading_of(Command command) {
    switch (command) {
        case Command::left: return Vec2{-1, 0};
        case Command::right: return Vec2{1, 0};
        case Command::up: return Vec2{0, -1};
        case Command::down: return Vec2{0, 1};
        default: return std::nullopt;
    }
}

}  // namespace arcade::shell
