#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {

TEST_CASE_METHOD(Cabinet, "Arrows, WASD and the d-pad move alike") {
    const auto [arrow, letter, button, action, heading] = GENERATE(table<Key, Key, PadButton, Action, Vec2>({
        {Key::left, Key::a, PadButton::left, Action::left, {-1, 0}},
        {Key::right, Key::d, PadButton::right, Action::right, {1, 0}},
        {Key::up, Key::w, PadButton::up, Action::up, {0, -1}},
        {Key::down, Key::s, PadButton::down, Action::down, {0, 1}},
    }));
    play();
    for (const auto& [down, up] : std::vector<std::pair<DeviceEvent, DeviceEvent>>{
             {KeyEvent{arrow}, KeyEvent{arrow, false}},
             {KeyEvent{letter}, KeyEvent{letter, false}},
             {PadButtonEvent{button}, PadButtonEvent{button, false}}}) {
        send(down);
        CHECK(next_input().pressed.has(action));
        const Input later = next_input();
        CHECK(later.pressed.empty());
        CHECK(later.held.has(action));
        CHECK(later.move == heading);
        send(up);
        CHECK(next_input().move == Vec2{});
    }
}

TEST_CASE_METHOD(Cabinet, "A key or button pressed and released within one tick counts, once") {
    play();
    for (const auto& [key, action] : {std::pair{Key::space, Action::fire},
                                      {Key::z, Action::fire},
                                      {Key::x, Action::item_2},
                                      {Key::left_shift, Action::slow},
                                      {Key::digit_1, Action::item_1},
                                      {Key::digit_4, Action::item_4}}) {
        press(key);
        const Input input = next_input();
        CHECK((input.pressed.has(action) && input.held.has(action)));
        CHECK(next_input().held.empty());
    }
    for (const auto& [button, action] : {std::pair{PadButton::a, Action::fire},
                                         {PadButton::x, Action::use_item},
                                         {PadButton::left_shoulder, Action::previous_item},
                                         {PadButton::right_shoulder, Action::next_item}}) {
        press(button);
        CHECK(next_input().pressed.has(action));
    }
}

TEST_CASE_METHOD(Cabinet, "Two turns within one tick arrive in order") {
    play();
    press(Key::up);
    press(Key::left);
    CHECK(std::ranges::equal(next_input().pressed, std::array{Action::up, Action::left}));
}

TEST_CASE_METHOD(Cabinet, "Letting go of one of two keys for a direction keeps it held") {
    play();
    send(KeyEvent{Key::left});
    press(Key::a);
    tick();
    CHECK(next_input().move.x == -1);
}

TEST_CASE_METHOD(Cabinet, "A repeating key is no new press in a game") {
    play();
    send(KeyEvent{Key::space});
    tick();
    send(KeyEvent{.key = Key::space, .repeat = true});
    CHECK(next_input().pressed.empty());
}

TEST_CASE_METHOD(Cabinet, "Losing the focus with a key held pauses, and the key is not stuck") {
    play();
    send(KeyEvent{Key::left});
    send(FocusEvent{false});
    REQUIRE(screen() == "paused");
    send(FocusEvent{true});
    CHECK(screen() == "paused");
    press(Key::enter);
    tick(2 * ticks_per_second);
    CHECK(next_input().held.empty());
}

TEST_CASE_METHOD(Cabinet, "A pause key held until it repeats toggles once") {
    const Key key = GENERATE(Key::escape, Key::p);
    play();
    for (const char* expected : {"paused", "playing"}) {
        send(KeyEvent{key});
        for (int repeat = 0; repeat < 3; ++repeat) {
            send(KeyEvent{.key = key, .repeat = true});
            CHECK(screen() == expected);
        }
        send(KeyEvent{key, false});
    }
}

TEST_CASE_METHOD(Cabinet, "Return held on a card opens its ready screen and goes no further") {
    send(KeyEvent{Key::enter});
    send(KeyEvent{.key = Key::enter, .repeat = true});
    CHECK(screen() == "ready");
}

TEST_CASE_METHOD(Cabinet, "F11 or Alt+Return held until it repeats toggles once and chooses nothing") {
    KeyEvent event = GENERATE(KeyEvent{Key::f11}, KeyEvent{.key = Key::enter, .alt = true});
    send(event);
    event.repeat = true;
    send(event);
    event.alt = false;
    send(event);
    send(event);
    CHECK(shell().wishes().fullscreen);
    CHECK(screen() == "menu");
}

TEST_CASE_METHOD(Cabinet, "The stick moves in proportion, and a flick is one press") {
    play();
    send(PadAxisEvent{PadAxis::left_x, 0.5F});
    const float gently = next_input().move.x;
    CHECK((gently > 0 && gently < 0.6F));
    int presses = 0;
    for (const float lean : {0.6F, 0.5F, 0.6F, 0.5F, 1.F}) {
        send(PadAxisEvent{PadAxis::left_x, lean});
        presses += next_input().pressed.has(Action::right) ? 1 : 0;
    }
    CHECK(presses == 1);
    CHECK(next_input().move.x == Approx(1));
}

TEST_CASE_METHOD(Cabinet, "Stick noise of 15% moves nothing, and does not take over from the mouse") {
    play();
    mouse(Phase::move, in_field(state(), {0.5F, 0.5F}));
    for (const float noise : {0.15F, -0.15F}) {
        send(PadAxisEvent{PadAxis::left_x, noise});
        send(PadAxisEvent{PadAxis::left_y, -noise});
        const Input input = next_input();
        CHECK(input.move == Vec2{});
        CHECK(input.held.empty());
        CHECK(input.pointer);
        CHECK(shell().wishes().holds_pointer);
    }
}

TEST_CASE_METHOD(Cabinet, "A pad pulled out pauses, and leaves nothing held") {
    play();
    send(PadAxisEvent{PadAxis::left_x, 1});
    send(PadButtonEvent{PadButton::a});
    send(PadRemoved{});
    REQUIRE(screen() == "paused");
    press(Key::enter);
    tick(2 * ticks_per_second);
    const Input input = next_input();
    CHECK(input.held.empty());
    CHECK(input.move == Vec2{});
}

TEST_CASE_METHOD(Cabinet, "A direction held on the pad repeats on a screen") {
    click("settings");
    send(PadButtonEvent{PadButton::left});
    const float after_one_step = shell().wishes().music_volume;
    CHECK_FALSE(comes_to_rest(2 * ticks_per_second));
    CHECK(after_one_step > 0);
    CHECK(shell().wishes().music_volume == 0);
}

TEST_CASE_METHOD(Cabinet, "A direction held since play does not wander over the pause screen") {
    play();
    const auto [held, repeated] = GENERATE(table<DeviceEvent, DeviceEvent>({
        {PadAxisEvent{PadAxis::left_y, 1}, PadAxisEvent{PadAxis::left_y, 0.9F}},
        {KeyEvent{Key::down}, KeyEvent{.key = Key::down, .repeat = true}},
    }));
    send(held);
    click("pause");
    send(repeated);
    tick(26);
    CHECK(state()["focus"] == "resume");
    CHECK(comes_to_rest(ticks_per_second));
}

}  // namespace arcade::testing
