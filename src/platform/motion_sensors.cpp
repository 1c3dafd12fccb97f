#include "platform/motion_sensors.hpp"

#include <array>
#include <utility>

#ifdef _WIN32
#include <windows.h>
#endif

namespace arcade::platform {

void MotionSensors::set_listening(bool listening) {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (SDL_GameController* pad =
                SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index))) {
            SDL_GameControllerSetSensorEnabled(pad, SDL_SENSOR_ACCEL, listening ? SDL_TRUE : SDL_FALSE);
        }
    }
    if (std::exchange(listening_, listening) == listening) return;
    built_in_.reset();
    if (!listening) return SDL_QuitSubSystem(SDL_INIT_SENSOR);
    // Over Bluetooth, PlayStation pads send motion only in the longer reports that these ask for. That lasts
    // until the pad is switched off, and confuses some other programs, so it waits until a game tilts.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    SDL_InitSubSystem(SDL_INIT_SENSOR);
    for (int index = 0; index < SDL_NumSensors() && !built_in_; ++index) {
        if (SDL_SensorGetDeviceType(index) == SDL_SENSOR_ACCEL) built_in_.reset(SDL_SensorOpen(index));
    }
}

int display_quarter_turns() {
#ifdef _WIN32
    // SDL tells only whether it is now wide or tall, and panels are built both ways.
    DEVMODEW mode{};
    mode.dmSize = sizeof mode;
    EnumDisplaySettingsW(nullptr, ENUM_CURRENT_SETTINGS, &mode);
    return static_cast<int>(mode.dmDisplayOrientation);
#else
    return 0;
#endif
}

float across_display(float x, float y, int quarter_turns) {
    return std::array{-x, -y, x, y}.at(static_cast<std::size_t>(quarter_turns));
}

}  // namespace arcade::platform
