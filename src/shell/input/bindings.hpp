#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "arcade/core/device.hpp"
#include "arcade/core/input.hpp"
#include "shell/input/pad_layout.hpp"

namespace arcade::shell {

using Control = std::variant<Key, PadButton>;

[[nodiscard]] inline Device device_of(Control control) {
    return std::holds_alternative<Key>(control) ? Device::keyboard : Device::pad;
}

/// What a control means on a screen, as an `Action` is what it means in a game.
enum class ScreenCommand : std::uint8_t {
    left,
    right,
    up,
    down,
    next,
    confirm,
    back,
    erase,
    page_up,
    page_down,
    pause,
    start,  ///< Pauses and resumes, and confirms elsewhere.
    fullscreen,
};

/// Commands cannot be rebound, so no player can lock themselves out of the menus.
[[nodiscard]] std::optional<ScreenCommand> command_of(Control control);

/// The unit vector of a direction; nothing for other commands.
[[nodiscard]] std::optional<Vec2> heading_of(ScreenCommand command);
[[nodiscard]] std::optional<Vec2> heading_of(PadButton button);

/// An action that the player may put on another key or button.
struct Rebindable {
    Action action;
    std::string_view id;  ///< Stored; its name is the phrase `action.<id>`.
    std::optional<Key> key;
    std::optional<PadButton> button;

    [[nodiscard]] std::optional<Control> default_on(Device device) const;
};

[[nodiscard]] std::span<const Rebindable> rebindables();

/// Which action each control makes in a game.
class Bindings {
public:
    /// The player's changes, as they are stored: `key.fire` to a control's number.
    using Changes = std::map<std::string, int>;

    Bindings() = default;
    /// Changes that make no sense are passed over.
    explicit Bindings(const Changes& changes);

    [[nodiscard]] const Changes& changes() const { return changes_; }
    [[nodiscard]] std::optional<Action> action_of(Control control) const;
    [[nodiscard]] std::optional<Control> control_for(Action action, Device device) const;
    [[nodiscard]] bool is_changed(Action action, Device device) const;

    /// False for the controls that pause, go back or switch to full screen.
    [[nodiscard]] static bool can_bind(Control control);

    /// Another action that had `control` gets this one's old control instead, and is returned.
    const Rebindable* bind(const Rebindable& rebindable, Control control);

    /// What the player has shown of a make of pad that is not known otherwise.
    [[nodiscard]] std::optional<PadLayout> layout_of(std::string_view model) const;
    void set_layout(std::string_view model, const PadLayout& layout);

private:
    [[nodiscard]] std::optional<Control> control_for(const Rebindable& rebindable, Device device) const;

    Changes changes_;
};

}  // namespace arcade::shell
