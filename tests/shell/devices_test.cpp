#include "arcade/core/random.hpp"
#include "real_cabinet.hpp"
#include "shell/input/pad_layout.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

void tap_at(Cabinet& cabinet, Device device, Vec2 at) {
    for (const Phase phase : {Phase::down, Phase::up}) cabinet.send(PointerEvent{device, phase, at});
}

void open_name_entry(Cabinet& cabinet, Device device) {
    cabinet.play();
    cabinet.end_run(100);
    cabinet.tick(ticks_per_second);
    cabinet.click("name", device);
    cabinet.tick(ticks_per_second);
}

void push_raw(Cabinet& cabinet, RawPadEvent::Part part, int index, std::array<float, 4> ways) {
    cabinet.send(RawPadEvent{"odd", part, index, ways});
}

void press_raw_button(Cabinet& cabinet, int index) {
    for (const float depth : {1.F, 0.F}) push_raw(cabinet, RawPadEvent::Part::button, index, {depth});
}

}  // namespace

TEST_CASE_METHOD(Cabinet, "A worn stick gives way to any other control, until it is moved") {
    play();
    const float rest = GENERATE(0.26F, 0.28F, 0.6F);
    const Device device = GENERATE(Device::keyboard, Device::pad, Device::mouse);
    send(PadAxisEvent{PadAxis::left_x, rest});
    CHECK(next_input().move.x > 0);
    if (device == Device::keyboard) send(KeyEvent{Key::left});
    if (device == Device::pad) send(PadButtonEvent{PadButton::left});
    if (device == Device::mouse) mouse(Phase::move, in_field(state(), {0.1F, 0.5F}));
    Random random(1);
    for (int tremble = 0; tremble < 30; ++tremble) {
        send(PadAxisEvent{PadAxis::left_x, rest + random.between(-0.03F, 0.03F)});
        const Input input = next_input();
        CHECK(input.move.x == (device == Device::mouse ? 0 : -1));
        CHECK(input.pointer.has_value() == (device == Device::mouse));
        CHECK(shell().wishes().holds_pointer == (device == Device::mouse));
    }
    send(PadAxisEvent{PadAxis::left_x, 1});
    CHECK(next_input().move.x == 1);
}

TEST_CASE_METHOD(Cabinet,
                 "A stick that is pushed slowly steers all the way, also beside another pad's worn one") {
    play();
    send(PadAxisEvent{PadAxis::left_x, 0.28F, 1});
    float last = 0;
    for (int percent = 30; percent < 90; ++percent) {
        send(PadAxisEvent{PadAxis::left_x, static_cast<float>(-percent) / 100, 2});
        const float now = next_input().move.x;
        CHECK(now < last);
        last = now;
    }
}

TEST_CASE_METHOD(Cabinet, "The keypad's arrows move the focus and steer, and only type in a name") {
    const auto first = state()["focus"];
    press(Key::keypad_6);
    CHECK(state()["focus"] != first);
    press(Key::keypad_4);
    CHECK(state()["focus"] == first);
    play();
    press(Key::keypad_8);
    CHECK(next_input().pressed.has(Action::up));

    relaunch();
    open_name_entry(*this, Device::mouse);
    press(Key::keypad_8);
    CHECK(state()["focus"] == "done");
}

TEST_CASE_METHOD(Cabinet, "The mouse's arrow is hidden in play by any other device") {
    play();
    for (const Device device : all_devices) {
        pick_up(device);
        CHECK(shell().wishes().hides_pointer == (device != Device::mouse));
    }
    press(Key::escape);
    CHECK_FALSE(shell().wishes().hides_pointer);
}

TEST_CASE_METHOD(Cabinet,
                 "A mouse that goes to click an item leaves the ship where it is, until it is back") {
    play().given_buttons = {{.id = "item", .action = Action::item_1, .art = "shell/trophy"}};
    tick();
    const Vec2 item = button_box(state(), "item").centre();
    const Vec2 on_the_way = in_field(state(), {1.01F, 0.5F});
    mouse(Phase::move, on_the_way);
    CHECK(next_input().pointer);
    mouse(Phase::move, item);
    CHECK_FALSE(next_input().pointer);
    click("item");
    CHECK(next_input().pressed.has(Action::item_1));
    mouse(Phase::move, on_the_way);
    CHECK_FALSE(next_input().pointer);
    mouse(Phase::move, in_field(state(), {0.9F, 0.5F}));
    CHECK(next_input().pointer);
}

TEST_CASE_METHOD(Cabinet, "Turning a tablet pauses, and a browser's bar sliding away does not") {
    play();
    pick_up(Device::touch);
    resize({1280, 760});
    CHECK(screen() == "playing");
    resize({760, 1280});
    CHECK(screen() == "paused");
}

TEST_CASE_METHOD(Cabinet, "A swipe that lands on the results as they appear presses nothing") {
    play();
    end_run(100);
    tick(GENERATE(0, 10, 25));
    const Vec2 retry = button_box(state(), "retry").centre();
    finger(Phase::down, retry - Vec2{30, 0});
    tick(8);
    finger(Phase::up, retry + Vec2{30, 0});
    REQUIRE(screen() == "results");
    tick(ticks_per_second);
    click("retry", Device::touch);
    CHECK(screen() == "playing");
}

TEST_CASE_METHOD(Cabinet, "A double tap on Done presses nothing under it, and a later tap does") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    open_name_entry(*this, device);
    const Box done = button_box(state(), "done");
    click("back", device);
    const Box scores = button_box(state(), "scores");
    const Vec2 both = scores.nearest(done.centre()) + Vec2{2, -2};
    REQUIRE((done.contains(both) && scores.contains(both)));
    click("name", device);
    REQUIRE(comes_to_rest(ticks_per_second));

    tap_at(*this, device, both);
    tick(GENERATE(1, 8, 16));
    tap_at(*this, device, both);
    REQUIRE(screen() == "results");
    REQUIRE(comes_to_rest(5 * ticks_per_second));
    tap_at(*this, device, both);
    CHECK(screen() == "scores");
}

TEST_CASE_METHOD(Cabinet, "Done takes a word that is still being composed, once") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    open_name_entry(*this, device);
    send(TextEvent{"小"});
    send(TextEvent{"明", true});
    click("done", device);
    send(TextEvent{"明"});
    CHECK(screen() == "results");
    CHECK(top_ten().at(0).name == "小明");
}

TEST_CASE("Keys are named in the player's language") {
    Cabinet cabinet({.language = "zh-Hans"});
    for (const char* button : {"settings", "controls", "bind-up"}) cabinet.click(button);
    cabinet.press(Key::keypad_8);
    for (const char* name : {"空格键", "左 Shift", "小键盘 8", "Q"}) CHECK(cabinet.shows_text(name));
}

TEST_CASE_METHOD(Cabinet,
                 "An unknown pad does nothing until a button is pressed, then works by a guess and says so") {
    using enum RawPadEvent::Part;
    const auto first = state()["focus"];
    push_raw(*this, axis, 0, {0, 1});
    CHECK(state()["focus"] == first);
    CHECK(state()["notice"].is_null());
    press_raw_button(*this, 0);
    CHECK(screen() == "ready");
    CHECK(state()["notice"] == lang::Language("en")("notice.unknown-pad"));
    press_raw_button(*this, 0);
    push_raw(*this, hat, 0, {1, 0, 0, 1});
    CHECK(next_input().move == Vec2{-1, -1});
}

TEST_CASE_METHOD(Cabinet, "The player can show an unknown pad's layout, which is kept") {
    using enum RawPadEvent::Part;
    constexpr int its_a = 20;
    press_raw_button(*this, its_a);
    for (const char* id : {"settings", "controls", "device-pad", "set-up-pad"}) click(id);
    for (int index = its_a; const shell::PadPart& part : shell::pad_parts) {
        REQUIRE(state()["screen_detail"]["asking_for"] == part.id);
        if (part.id == "stick-left") {
            for (const float depth : {0.3F, 0.6F, 0.5F, 1.F, 0.F}) push_raw(*this, axis, 3, {0, depth});
        } else {
            press_raw_button(*this, part.id == "b" ? its_a : index);
        }
        ++index;
        tick();
    }
    CHECK(shows_text("The pad is set up."));

    relaunch();
    for (const char* expected : {"ready", "playing"}) {
        press_raw_button(*this, its_a);
        CHECK(screen() == expected);
    }
    CHECK(state()["notice"].is_null());
    push_raw(*this, axis, 3, {0, 0.575F});
    press_raw_button(*this, 0);
    const Input input = next_input();
    CHECK(input.move.x == Approx(-0.5));
    CHECK_FALSE(input.pressed.has(Action::fire));
}

TEST_CASE_METHOD(Cabinet, "Setting up a pad can be given up, which changes nothing") {
    press_raw_button(*this, 20);
    for (const char* id : {"settings", "controls", "device-pad", "set-up-pad"}) click(id);
    press_raw_button(*this, 1);
    switch (GENERATE(0, 1, 2, 3)) {
        case 0: press(Key::escape); break;
        case 1: click("back"); break;
        case 2: send(PadRemoved{}); break;
        default: tick(21 * ticks_per_second);
    }
    CHECK(screen() == "controls");
    press_raw_button(*this, 1);
    CHECK(screen() == "settings");
}

TEST_CASE_METHOD(RealCabinet, "Prompts name the keys as the layout and the player have them") {
    bench.layout = {{Key::q, "A"}, {Key::a, "Q"}, {Key::w, "Z"}, {Key::z, "W"}};
    store().set("bindings", R"({"key.tilt-right": 13})");
    shell::Launch launch = with_flags("fruit", "classic");
    launch.start->pick("tilt", "on");
    relaunch(launch);
    CHECK(shows_text("Space drops; A and J tilt"));
    CHECK_FALSE(shows_text("Q"));
    press(Key::escape);
    click("help");
    pick_up(Device::keyboard);
    CHECK(shows_text("Esc or P pauses. ZQSD works like the arrows. F11 fills the screen."));
}

TEST_CASE_METHOD(Cabinet, "Letters that no font has are refused, with the reason") {
    open_name_entry(*this, Device::mouse);
    send(TextEvent{"Zoë"});
    CHECK(state()["notice"].is_null());
    send(TextEvent{GENERATE("민수", "สมชาย", "علي"), GENERATE(false, true)});
    CHECK(state()["notice"] == lang::Language("en")("notice.no-letters"));
    click("done");
    CHECK(top_ten().at(0).name == "Zoë");
}

TEST_CASE_METHOD(Cabinet, "A volume bar is set by a tap, and follows a drag past both its ends") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    click("settings");
    const Box bar = button_box(state(), "music-bar");
    const auto volume_after = [&](Phase phase, float share) {
        send(PointerEvent{device, phase, {bar.x + share * bar.width, bar.centre().y}});
        return shell().wishes().music_volume;
    };
    CHECK(volume_after(Phase::down, 0.25F) == Approx(0.3));
    CHECK(volume_after(Phase::move, 1.3F) == 1);
    CHECK(volume_after(Phase::move, -0.2F) == 0);
    CHECK(volume_after(Phase::up, 0.55F) == Approx(0.6));
    CHECK(volume_after(Phase::move, 0.1F) == Approx(0.6));
    CHECK(store().setting("music_volume") == "6");
}

}  // namespace arcade::testing
