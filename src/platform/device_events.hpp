#pragma once

#include <optional>

#include <SDL.h>

#include "arcade/core/device.hpp"
#include "arcade/core/host.hpp"

namespace arcade::platform {

/// What `event` means to the shell, if anything.
[[nodiscard]] std::optional<DeviceEvent> translate(const SDL_Event& event, Viewport viewport);

}  // namespace arcade::platform
