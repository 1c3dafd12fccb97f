#include "platform/device_events.hpp"

#include "platform/motion_sensors.hpp"

namespace arcade::platform {
namespace {

// These enumerations are converted by their numbers.
static_assert(static_cast<int>(Key::a) == SDL_SCANCODE_A && static_cast<int>(Key::up) == SDL_SCANCODE_UP);
static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(PadAxis::right_trigger) == SDL_CONTROLLER_AXIS_TRIGGERRIGHT);

/// Desktops let the player move these keys, as when Caps Lock is made Escape, so they go by their meaning.
Key key_of(const SDL_Keysym& key) {
    switch (key.sym) {
        case SDLK_ESCAPE: return Key::escape;
        case SDLK_BACKSPACE: return Key::backspace;
        case SDLK_TAB: return Key::tab;
        case SDLK_RETURN: return Key::enter;
        case SDLK_CAPSLOCK: return Key::caps_lock;
        default: return static_cast<Key>(key.scancode);
    }
}

/// Ctrl+V or Shift+Insert, with text to paste. A browser keeps its clipboard from SDL, and the page does the
/// pasting.
bool is_paste(const SDL_KeyboardEvent& key) {
    const auto is_with = [&](int modifiers) { return (key.keysym.mod & modifiers) != 0; };
    const bool is_shortcut = (key.keysym.sym == SDLK_v && is_with(KMOD_CTRL | KMOD_GUI)) ||
                             (key.keysym.sym == SDLK_INSERT && is_with(KMOD_SHIFT));
    return key.type == SDL_KEYDOWN && key.repeat == 0 && is_shortcut && SDL_HasClipboardText() == SDL_TRUE;
}

float axis_share(Sint16 value) {
    return std::max(-1.F, static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX);
}

/// Nothing for a pad that SDL has a mapping for, since that reports the same by name.
std::optional<DeviceEvent> raw_event(SDL_JoystickID pad, RawPadEvent::Part part, int index,
                                     std::array<float, 4> ways) {
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(pad);
    if (joystick == nullptr || SDL_GameControllerFromInstanceID(pad) != nullptr) return std::nullopt;
    std::array<char, 2 * sizeof(SDL_JoystickGUID) + 1> model{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), model.data(), static_cast<int>(model.size()));
    return RawPadEvent{model.data(), part, index, ways, pad};
}

std::optional<DeviceEvent> raw_axis_event(const SDL_JoyAxisEvent& axis) {
    Sint16 rest = 0;
    SDL_JoystickGetAxisInitialState(SDL_JoystickFromInstanceID(axis.which), axis.axis, &rest);
    // A trigger rests at one end of its axis.
    const bool is_trigger = std::abs(axis_share(rest)) > 0.9F;
    const float lean = is_trigger ? (axis_share(axis.value) - axis_share(rest)) / 2 : axis_share(axis.value);
    return raw_event(axis.which, RawPadEvent::Part::axis, axis.axis,
                     {std::max(0.F, -lean), std::max(0.F, lean)});
}

std::optional<DeviceEvent> raw_hat_event(const SDL_JoyHatEvent& hat) {
    const auto pressed = [&](int way) { return (hat.value & way) != 0 ? 1.F : 0.F; };
    return raw_event(
        hat.which, RawPadEvent::Part::hat, hat.hat,
        {pressed(SDL_HAT_UP), pressed(SDL_HAT_RIGHT), pressed(SDL_HAT_DOWN), pressed(SDL_HAT_LEFT)});
}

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

void follow_pads(const SDL_JoyDeviceEvent& change) {
    if (change.type == SDL_JOYDEVICEADDED) {
        if (SDL_GameControllerOpen(change.which) == nullptr) SDL_JoystickOpen(change.which);
    } else if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(change.which)) {
        SDL_GameControllerClose(pad);
    } else {
        SDL_JoystickClose(SDL_JoystickFromInstanceID(change.which));
    }
}

std::optional<DeviceEvent> translate(const SDL_Event& event, Viewport viewport) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (is_paste(event.key)) return TextEvent{Owned<char, SDL_free>(SDL_GetClipboardText()).get()};
            return KeyEvent{key_of(event.key.keysym), event.type == SDL_KEYDOWN, event.key.repeat != 0,
                            (event.key.keysym.mod & KMOD_ALT) != 0};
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
            return PadAxisEvent{static_cast<PadAxis>(event.caxis.axis), axis_share(event.caxis.value),
                                event.caxis.which};
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            return raw_event(event.jbutton.which, RawPadEvent::Part::button, event.jbutton.button,
                             {event.type == SDL_JOYBUTTONDOWN ? 1.F : 0.F});
        case SDL_JOYAXISMOTION: return raw_axis_event(event.jaxis);
        case SDL_JOYHATMOTION: return raw_hat_event(event.jhat);
        case SDL_CONTROLLERDEVICEADDED: return PadAdded{SDL_JoystickGetDeviceInstanceID(event.cdevice.which)};
        case SDL_JOYDEVICEREMOVED: return PadRemoved{event.jdevice.which};
        case SDL_CONTROLLERSENSORUPDATE: return TiltEvent{event.csensor.data[0]};
        case SDL_SENSORUPDATE:
            return TiltEvent{
                across_display(event.sensor.data[0], event.sensor.data[1], display_quarter_turns())};
        case SDL_WINDOWEVENT: return focus_event(event.window);
        default: return std::nullopt;
    }
}

}  // namespace arcade::platform
