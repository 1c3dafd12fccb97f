#include "headless.hpp"
#include "platform/device_events.hpp"
#include "platform/motion_sensors.hpp"
#include "platform/window.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

template <class Meaning>
Meaning translated(const SDL_Event& event, Viewport viewport = {1280, 720}) {
    return std::get<Meaning>(platform::translate(event, viewport).value_or(PadRemoved{}));
}

std::vector<std::string> playing_flags() {
    return {"--game", std::string(games::catalog().front().id), "--window", "480x480"};
}

}  // namespace

TEST_CASE("The mouse and fingers are reported in pixels on a dense display") {
    const Headless program;
    const Viewport dense{2560, 1440, 2};
    CHECK(translated<PointerEvent>({.motion = {.type = SDL_MOUSEMOTION, .x = 320, .y = 360}}, dense).at ==
          Vec2{640, 720});
    CHECK(translated<PointerEvent>({.tfinger = {.type = SDL_FINGERDOWN, .x = 0.25F, .y = 0.5F}}, dense).at ==
          Vec2{640, 720});
}

TEST_CASE("Keys go by position, whatever letter the layout gives them") {
    for (const SDL_Keycode letter : {SDL_Keycode{SDLK_z}, SDL_Keycode{U'ц'}}) {
        const SDL_Event event{
            .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_W, .sym = letter}}};
        CHECK(translated<KeyEvent>(event).key == Key::w);
    }
}

TEST_CASE("Minimising counts as losing the focus") {
    CHECK_FALSE(
        translated<FocusEvent>({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MINIMIZED}})
            .focused);
}

TEST_CASE("A tap makes no mouse events, and a click no touches") {
    const Headless program;
    CHECK(SDL_GetHintBoolean(SDL_HINT_TOUCH_MOUSE_EVENTS, SDL_TRUE) == SDL_FALSE);
    CHECK(SDL_GetHintBoolean(SDL_HINT_MOUSE_TOUCH_EVENTS, SDL_TRUE) == SDL_FALSE);
}

TEST_CASE("Typing is off in play, even if the system switches it on with the focus") {
    Headless program(playing_flags());
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    SDL_StartTextInput();
    platform::VirtualDevices::focus(true);
    program.frames(1);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);

    program.application.platform().apply({.text_field = Box{0, 0, 100, 40}});
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
}

TEST_CASE("The screen saver is held off in play, and allowed in a pause") {
    Headless program(playing_flags());
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    program.press("P");
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("A stall of 5 s moves the game on by a quarter of a second at most") {
    Headless program(playing_flags());
    program.application.frame(std::chrono::seconds(5));
    program.frames(1);
    CHECK(program.state()["tick"] > 0);
    CHECK(program.state()["tick"] <= ticks_per_second / 4);
}

TEST_CASE("A pad plugged in late works, pauses when pulled out, and works when plugged in again") {
    Headless program(playing_flags());
    program.frames(2);
    program.devices.pad_axis("leftx", 1);
    program.frames(2);
    CHECK(program.state()["screen"] == "playing");
    program.devices.unplug_pad();
    program.frames(1);
    CHECK(program.state()["screen"] == "paused");
    program.devices.pad_button("start", true);
    program.frames(1);
    CHECK(program.state()["screen"] == "playing");
}

TEST_CASE("Keys that desktops let the player move go by their meaning") {
    const auto key_for = [](SDL_Scancode place, SDL_Keycode meaning) {
        return translated<KeyEvent>(
                   {.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = meaning}}})
            .key;
    };
    CHECK(key_for(SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE) == Key::escape);
    CHECK(key_for(SDL_SCANCODE_CAPSLOCK, SDLK_BACKSPACE) == Key::backspace);
    CHECK(key_for(SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK) == Key::caps_lock);
}

TEST_CASE("Typing is stopped again with each gain of the focus, though SDL takes it to be off") {
    Headless program(playing_flags());
    program.frames(1);
    SDL_EventState(SDL_TEXTEDITING, SDL_ENABLE);  // Stopping disables it, which is how that shows here.
    program.frames(1);
    REQUIRE(SDL_EventState(SDL_TEXTEDITING, SDL_QUERY) == SDL_ENABLE);
    platform::VirtualDevices::focus(true);
    program.frames(1);
    CHECK(SDL_EventState(SDL_TEXTEDITING, SDL_QUERY) == SDL_DISABLE);
}

TEST_CASE("An input method is told the field's place in pixels on Windows, and in points elsewhere") {
    const Box field{200, 100, 400, 80};
    CHECK(platform::text_input_rect(field, 2, "windows").x == 200);
    CHECK(platform::text_input_rect(field, 2, "wayland").x == 100);
}

TEST_CASE("The mouse's arrow goes in play by keyboard, and comes back when the mouse moves") {
    Headless program(playing_flags());
    program.press("Left");
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_DISABLE);
    platform::VirtualDevices::mouse(Phase::move, {200, 200}, false);
    program.frames(1);
    CHECK(SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE);
}

TEST_CASE("A Windows tablet leans toward its lower side, whichever way up it is held") {
    // Windows gives gravity's pull along the panel's own right and top.
    const std::array<Vec2, 4> downs{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    for (int turns = 0; const Vec2 down : downs) {
        const Vec2 left{down.y, -down.x};
        const Vec2 upright = down * 9.8F;
        const Vec2 leaning_left = down * 9.6F + left * 2;
        CHECK(platform::across_display(upright.x, upright.y, turns) == 0);
        CHECK(platform::across_display(leaning_left.x, leaning_left.y, turns++) == 2);
    }
}

TEST_CASE("PlayStation pads are asked for motion only once a game tilts") {
    Headless program;
    for (const bool tilts : {false, true}) {
        program.application.platform().apply({.senses_tilt = tilts});
        for (const char* hint : {SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE})
            CHECK((SDL_GetHintBoolean(hint, SDL_FALSE) == SDL_TRUE) == tilts);
    }
}

TEST_CASE("A pad that SDL has no mapping for works, and pauses when pulled out") {
    Headless program;
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 1);
    REQUIRE(SDL_IsGameController(index) == SDL_FALSE);
    program.frames(1);
    SDL_Joystick* pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    for (const int down : {1, 0, 1, 0}) {
        SDL_JoystickSetVirtualButton(pad, 0, static_cast<Uint8>(down));
        program.frames(1);
    }
    CHECK(program.state()["screen"] == "playing");
    SDL_JoystickDetachVirtual(index);
    program.frames(1);
    CHECK(program.state()["screen"] == "paused");
    const auto first = program.state()["focus"];

    const int again = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 1);
    program.frames(1);
    pad = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(again));
    SDL_JoystickSetVirtualButton(pad, 3, 1);
    program.frames(1);
    GENERATE(true, false) ? SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_DOWN)
                          : SDL_JoystickSetVirtualAxis(pad, 1, SDL_JOYSTICK_AXIS_MAX);
    program.frames(1);
    CHECK(program.state()["focus"] != first);
}

}  // namespace arcade::testing
