#include "platform/motion_sensors.hpp"

#include <utility>

namespace arcade::platform {

void MotionSensors::set_listening(bool listening) {
    if (std::exchange(listening_, listening) == listening) return;
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_GameController* pad =
                SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index))) {
            SDL_GameControllerSetSensorEnabled(pad, SDL_SENSOR_ACCEL, listening ? SDL_TRUE : SDL_FALSE);
        }
    }
    built_in_.reset();
    if (!listening) return SDL_QuitSubSystem(SDL_INIT_SENSOR);
    SDL_InitSubSystem(SDL_INIT_SENSOR);
    for (int index = 0; index < SDL_NumSensors() && !built_in_; ++index) {
        if (SDL_SensorGetDeviceType(index) == SDL_SENSOR_ACCEL) built_in_.reset(SDL_SensorOpen(index));
    }
}

float across_display(float x, float y, SDL_DisplayOrientation orientation) {
    switch (orientation) {
        case SDL_ORIENTATION_LANDSCAPE: return -y;
        case SDL_ORIENTATION_LANDSCAPE_FLIPPED: return y;
        case SDL_ORIENTATION_PORTRAIT_FLIPPED: return -x;
        default: return x;
    }
}

}  // namespace arcade::platform
