#include "arcade/platform/virtual_devices.hpp"

#include <array>

#include <utf8.h>

#include "platform/sdl.hpp"

namespace arcade::platform {
namespace {

void push(SDL_Event event) {
    SDL_PushEvent(&event);
}

template <class Code>
Code known(Code code, Code invalid, const std::string& name, const char* kind) {
    if (code == invalid) throw std::invalid_argument("'" + name + "' is not the SDL name of a " + kind);
    return code;
}

SDL_Joystick* joystick_at(int index) {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
}

}  // namespace

void VirtualDevices::key(const std::string& name, bool down) {
    const SDL_Scancode code = known(SDL_GetScancodeFromName(name.c_str()), SDL_SCANCODE_UNKNOWN, name, "key");
    const bool was_down = std::erase(keys_down_, code) > 0;
    if (down) keys_down_.push_back(code);
    const bool alt = std::ranges::any_of(
        keys_down_, [](int key) { return key == SDL_SCANCODE_LALT || key == SDL_SCANCODE_RALT; });
    push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                  .repeat = static_cast<Uint8>(down && was_down),
                  .keysym = {.scancode = code, .mod = static_cast<Uint16>(alt ? KMOD_ALT : KMOD_NONE)}}});
}

void VirtualDevices::mouse(Phase phase, Vec2 at, bool secondary) {
    const auto x = static_cast<int>(std::lround(at.x));
    const auto y = static_cast<int>(std::lround(at.y));
    push({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    if (phase == Phase::move) return;
    const bool down = phase == Phase::down;
    push({.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                     .button = static_cast<Uint8>(secondary ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT),
                     .state = static_cast<Uint8>(down),
                     .x = x,
                     .y = y}});
}

void VirtualDevices::wheel(int steps) {
    push({.wheel = {.type = SDL_MOUSEWHEEL, .y = steps}});
}

void VirtualDevices::finger(Phase phase, std::int64_t id, Vec2 at) {
    constexpr std::array types{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    push({.tfinger = {
              .type = types.at(static_cast<std::size_t>(phase)), .fingerId = id, .x = at.x, .y = at.y}});
}

void VirtualDevices::text(const std::string& words, bool composing) {
    if (!utf8::is_valid(words)) throw std::invalid_argument("the text is not UTF-8");
    SDL_Event event{.type = composing ? SDL_TEXTEDITING : SDL_TEXTINPUT};
    // An event holds only so many bytes: a draft is cut short, and typed text goes in several.
    if (composing) {
        SDL_utf8strlcpy(event.edit.text, words.c_str(), sizeof event.edit.text);
        push(event);
        return;
    }
    for (const char* rest = words.c_str(); *rest != '\0'; push(event)) {
        rest += SDL_utf8strlcpy(event.text.text, rest, sizeof event.text.text);
    }
}

void VirtualDevices::tilt(float x) {
    push({.csensor = {.type = SDL_CONTROLLERSENSORUPDATE, .sensor = SDL_SENSOR_ACCEL, .data = {x}}});
}

void VirtualDevices::drop(const std::vector<std::string>& paths) {
    for (const std::string& path : paths)
        push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}});
    push({.drop = {.type = SDL_DROPCOMPLETE}});
}

void VirtualDevices::focus(bool focused) {
    const auto change =
        static_cast<Uint8>(focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST);
    push({.window = {.type = SDL_WINDOWEVENT, .event = change}});
}

void VirtualDevices::lose_textures() {
    push({.type = SDL_RENDER_DEVICE_RESET});
}

void VirtualDevices::pad_button(const std::string& name, bool down) {
    const auto button = known(SDL_GameControllerGetButtonFromString(name.c_str()),
                              SDL_CONTROLLER_BUTTON_INVALID, name, "pad button");
    SDL_JoystickSetVirtualButton(joystick_at(plugged_pad()), button, static_cast<Uint8>(down));
}

void VirtualDevices::pad_axis(const std::string& name, float value) {
    const auto axis = known(SDL_GameControllerGetAxisFromString(name.c_str()), SDL_CONTROLLER_AXIS_INVALID,
                            name, "pad axis");
    // A trigger rests at the low end of its joystick axis.
    const float position = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * std::max(value, 0.F) - 1 : value;
    SDL_JoystickSetVirtualAxis(joystick_at(plugged_pad()), axis,
                               static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
}

void VirtualDevices::unplug_pad() {
    if (pad_index_) SDL_JoystickDetachVirtual(*pad_index_);
    pad_index_.reset();
}

int VirtualDevices::plugged_pad() {
    if (pad_index_) return *pad_index_;
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) fail("start SDL's pads");
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                SDL_CONTROLLER_BUTTON_MAX, 0);
    // Opened here, or the change that follows would be over before the platform heard of the pad.
    if (SDL_GameControllerOpen(index) == nullptr) fail("plug in a virtual pad");
    // SDL takes an axis's first value for its resting place.
    SDL_JoystickUpdate();
    pad_index_ = index;
    return index;
}

}  // namespace arcade::platform
