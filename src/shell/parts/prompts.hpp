#pragma once

#include "arcade/game/view.hpp"
#include "arcade/shell/machine.hpp"
#include "shell/input/controls.hpp"
#include "shell/settings.hpp"

namespace arcade::shell {

/// How things are put to the player: in their language, for their device, with their own keys.
struct Prompts {
    [[nodiscard]] Device device() const { return controls.last_device(); }
    [[nodiscard]] game::Frame frame(float blend) const {
        return {.language = language, .blend = blend, .on_screen_buttons = on_screen_buttons.get()};
    }

    /// What is written on a key or a pad button.
    [[nodiscard]] std::string control_name(Control control) const;
    /// The phrase for `key`. In it, `[Q]` names whichever key does here what Q does on an American keyboard.
    [[nodiscard]] std::string phrase(std::string_view key) const;
    /// The name of the control for `action`, if the player or their keyboard layout has changed it on the
    /// device in use.
    [[nodiscard]] std::optional<std::string> rebound_name(Action action) const;
    /// Art from `shell/controls/` or a game's own. Where that shows controls that the player has changed,
    /// their own are drawn in its place.
    void draw_hint_picture(const gfx::Canvas& canvas, Box box, std::string_view art) const;

    const lang::Language& language;
    const Controls& controls;
    const Machine& machine;
    const Setting<bool>& on_screen_buttons;
};

}  // namespace arcade::shell
