#pragma once

#include <optional>

#include "arcade/core/device.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform {

/// The accelerometers of the device and of its pads. They report hundreds of times a second, so they are
/// on only while a game wants them.
class MotionSensors {
public:
    /// For every frame, so that a pad plugged in meanwhile is heard too.
    void set_listening(bool listening);

private:
    bool listening_ = false;
    Owned<SDL_Sensor, SDL_SensorClose> built_in_;
};

/// How far the display has been turned clockwise from the way that its panel is built, 0 to 3.
[[nodiscard]] int display_quarter_turns();

/// The sideways part of a built-in accelerometer's reading, with a pad's sign. Of our systems only Windows
/// has one. It reports where gravity pulls, the opposite of a pad, along axes that do not turn with the
/// display.
[[nodiscard]] float across_display(float x, float y, int quarter_turns);

}  // namespace arcade::platform
