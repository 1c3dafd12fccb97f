#pragma once

#include "shell/context.hpp"

namespace arcade::shell {

/// What is written on a key or a pad button.
[[nodiscard]] std::string control_name(const Context& context, Control control);

/// The name of the control for `action`, if the player has changed it on the device in use.
[[nodiscard]] std::optional<std::string> rebound_name(const Context& context, Action action);

/// Art from `shell/controls/` or a game's own. Where that shows controls that the player has changed, their
/// own are drawn in its place.
void draw_hint_picture(const gfx::Canvas& canvas, Box box, std::string_view art, const Context& context);

}  // namespace arcade::shell
