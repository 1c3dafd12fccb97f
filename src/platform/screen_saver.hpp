#pragma once

#include <SDL.h>

namespace arcade::platform {

void hold_off_screen_saver(SDL_Window& window, bool holds_off);

}  // namespace arcade::platform
