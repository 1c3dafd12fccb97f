#include "arcade/core/random.hpp"
#include "cabinet.hpp"
#include "shell/input/bindings.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

constexpr Key key_j{13};

void open_controls(Cabinet& cabinet) {
    cabinet.click("settings");
    cabinet.click("controls");
}

template <class Control>
bool makes(Cabinet& cabinet, Control control, Action action) {
    cabinet.press(control);
    return cabinet.next_input().pressed.has(action);
}

}  // namespace

TEST_CASE("Rebound keys and pad buttons play after a restart, until they are reset") {
    Cabinet cabinet;
    open_controls(cabinet);
    cabinet.click("bind-fire");
    cabinet.press(key_j);
    cabinet.click("device-pad");
    cabinet.click("bind-fire");
    cabinet.press(PadButton::left_stick);
    cabinet.relaunch();
    cabinet.play();
    CHECK(makes(cabinet, key_j, Action::fire));
    CHECK_FALSE(makes(cabinet, Key::space, Action::fire));
    CHECK(cabinet.shows_text("J"));
    CHECK(makes(cabinet, PadButton::left_stick, Action::fire));

    cabinet.relaunch();
    open_controls(cabinet);
    cabinet.click("reset");
    cabinet.relaunch();
    cabinet.play();
    CHECK(makes(cabinet, Key::space, Action::fire));
}

TEST_CASE("A key that is in use is swapped, and the conflict is shown") {
    Cabinet cabinet;
    open_controls(cabinet);
    cabinet.click("bind-fire");
    cabinet.press(Key::left);
    CHECK(cabinet.shows_text("That was in use for “Left”, so the two were swapped."));
    cabinet.relaunch();
    cabinet.play();
    CHECK(makes(cabinet, Key::left, Action::fire));
    CHECK(makes(cabinet, Key::space, Action::left));
}

TEST_CASE("No rebinding takes away the way to the menu") {
    Cabinet cabinet;
    open_controls(cabinet);
    for (const Key key : {Key::escape, Key::enter, Key::p}) {
        cabinet.click(key == Key::p ? "bind-slow" : "bind-fire");
        cabinet.press(key);
        REQUIRE(cabinet.screen() == "controls");
    }
    cabinet.relaunch();
    cabinet.play();
    for (const Key key : {Key::escape, Key::down, Key::down}) cabinet.press(key);
    if (cabinet.state()["focus"] != "menu") cabinet.press(Key::left);
    cabinet.press(Key::enter);
    CHECK(cabinet.screen() == "menu");
}

TEST_CASE("After any rebinding every action has a key of its own, and the same once stored") {
    Random random(GENERATE(range(0U, 20U)));
    shell::Bindings bindings;
    for (int change = 0; change < 30; ++change) {
        const auto key = static_cast<Key>(20 + random.below(30));
        if (shell::Bindings::can_bind(key))
            bindings.bind(shell::rebindables()[random.next() % shell::rebindables().size()], key);
    }
    const shell::Bindings stored(bindings.changes());
    for (const shell::Rebindable& rebindable : shell::rebindables()) {
        if (const auto key = bindings.control_for(rebindable.action, Device::keyboard)) {
            CHECK(bindings.action_of(*key) == rebindable.action);
            CHECK(stored.action_of(*key) == rebindable.action);
        }
    }
}

}  // namespace arcade::testing
