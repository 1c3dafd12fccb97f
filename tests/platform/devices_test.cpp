#include "headless.hpp"
#include "platform/device_events.hpp"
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

}  // namespace arcade::testing
