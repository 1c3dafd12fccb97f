#pragma once

#include "arcade/core/host.hpp"

namespace arcade::shell {

/// The window, and whether anybody is at it.
struct WindowState {
    Viewport viewport{1280, 720};
    bool has_focus = true;
    int ticks_since_input = 0;
    int ticks_since_pointer_down = 0;
};

}  // namespace arcade::shell
