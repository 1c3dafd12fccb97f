#pragma once

#include <optional>

#include <SDL.h>

#include "arcade/core/device.hpp"
#include "arcade/core/host.hpp"

namespace arcade::platform {

/// Opens a pad that has been plugged in, and closes one that has been pulled out.
void follow_pads(const SDL_JoyDeviceEvent& change);

/// What `event` means to the shell, if anything.
[[nodiscard]] std::optional<DeviceEvent> translate(const SDL_Event& event, Viewport viewport);

}  // namespace arcade::platform
