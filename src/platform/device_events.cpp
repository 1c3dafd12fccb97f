#include "platform/device_events.hpp"

#include "platform/motion_sensors.hpp"

namespace arcade::platform {
namespace {

// These enumerations are converted by their numbers.
static_assert(static_cast<int>(Key::a) == SDL_SCANCODE_A && static_cast<int>(Key::up) == SDL_SCANCODE_UP);
static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

PointerEvent mouse_event(Phase phase, int x, int y, Viewport viewport) {
    return {Device::mouse, phase, Vec2{static_cast<float>(x), static_cast<float>(y)} * viewport.density};
}

std::optional<DeviceEvent> mouse_button_event(const SDL_MouseButtonEvent& button, Viewport viewport) {
    if (button.button != SDL_BUTTON_LEFT && button.button != SDL_BUTTON_RIGHT) return std::nullopt;
    PointerEvent event =
        mouse_event(button.state == SDL_PRESSED ? Phase::down : Phase::up, button.x, button.y, viewport);
    event.secondary = button.button == SDL_BUTTON_RIGHT;
    return event;
}

std::optional<DeviceEvent> finger_event(Phase phase, const SDL_TouchFingerEvent& finger, Viewport viewport) {
    // A laptop's touchpad reports its fingers too, but they are the mouse.
    if (SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
    const Vec2 at{finger.x * static_cast<float>(viewport.width),
                  finger.y * static_cast<float>(viewport.height)};
    return PointerEvent{Device::touch, phase, at, finger.fingerId};
}

std::optional<DeviceEvent> focus_event(const SDL_WindowEvent& window) {
    switch (window.event) {
        case SDL_WINDOWEVENT_FOCUS_GAINED: return FocusEvent{true};
        case SDL_WINDOWEVENT_FOCUS_LOST:
        case SDL_WINDOWEVENT_MINIMIZED: return FocusEvent{false};
        default: return std::nullopt;
    }
}

}  // namespace

std::optional<DeviceEvent> translate(const SDL_Event& event, Viewport viewport) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            return KeyEvent{static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN,
                            event.key.repeat != 0, (event.key.keysym.mod & KMOD_ALT) != 0};
        case SDL_TEXTINPUT: return TextEvent{event.text.text};
        case SDL_TEXTEDITING: return TextEvent{event.edit.text, true};
        case SDL_MOUSEMOTION: return mouse_event(Phase::move, event.motion.x, event.motion.y, viewport);
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return mouse_button_event(event.button, viewport);
        case SDL_MOUSEWHEEL: return WheelEvent{event.wheel.y};
        case SDL_FINGERDOWN: return finger_event(Phase::down, event.tfinger, viewport);
        case SDL_FINGERMOTION: return finger_event(Phase::move, event.tfinger, viewport);
        case SDL_FINGERUP: return finger_event(Phase::up, event.tfinger, viewport);
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return PadButtonEvent{static_cast<PadButton>(event.cbutton.button),
                                  event.cbutton.state == SDL_PRESSED, event.cbutton.which};
        case SDL_CONTROLLERAXISMOTION:
            return PadAxisEvent{static_cast<PadAxis>(event.caxis.axis),
                                std::max(-1.F, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX),
                                event.caxis.which};
        case SDL_CONTROLLERDEVICEADDED: return PadAdded{SDL_JoystickGetDeviceInstanceID(event.cdevice.which)};
        case SDL_CONTROLLERDEVICEREMOVED: return PadRemoved{event.cdevice.which};
        case SDL_CONTROLLERSENSORUPDATE: return TiltEvent{event.csensor.data[0]};
        case SDL_SENSORUPDATE:
            return TiltEvent{
                across_display(event.sensor.data[0], event.sensor.data[1], SDL_GetDisplayOrientation(0))};
        case SDL_WINDOWEVENT: return focus_event(event.window);
        default: return std::nullopt;
    }
}

}  // namespace arcade::platform
