#pragma once

#include <optional>

#include "arcade/core/device.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform {

/// The accelerometers of the device and of its pads. They report hundreds of times a second, so they are
/// on only while a game wants them.
class MotionSensors {
public:
    void set_listening(bool listening);

private:
    bool listening_ = false;
    Owned<SDL_Sensor, SDL_SensorClose> built_in_;
};

/// The sideways part of a built-in accelerometer's reading, whose axes do not turn with the display.
[[nodiscard]] float across_display(float x, float y, SDL_DisplayOrientation orientation);

}  // namespace arcade::platform
