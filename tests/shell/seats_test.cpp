#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

struct TwoSeats : Cabinet {
    TwoSeats() {
        for (const char* button : {"snake", "mode-versus", "people-2", "play"}) click(button);
    }

    /// Ticks, and checks that the first seat pressed up and the second down, and neither the other's.
    void expect_up_and_down() {
        const Input first = next_input();
        const Input second = Puppet::latest().second_input;
        CHECK((first.pressed.has(Action::up) && !first.held.has(Action::down)));
        CHECK((second.pressed.has(Action::down) && !second.held.has(Action::up)));
    }
};

}  // namespace

TEST_CASE_METHOD(TwoSeats, "Two people share the keyboard") {
    send(KeyEvent{Key::w});
    send(KeyEvent{Key::down});
    expect_up_and_down();
}

TEST_CASE_METHOD(TwoSeats, "Two people have a pad each") {
    send(PadAdded{7});
    send(PadAdded{9});
    send(PadAxisEvent{PadAxis::left_y, 1, 9});
    send(PadButtonEvent{PadButton::up, true, 7});
    expect_up_and_down();
}

TEST_CASE_METHOD(TwoSeats, "Two people have half of a touch screen each") {
    finger(Phase::down, {600, 400}, 1);
    finger(Phase::down, {700, 300}, 2);
    finger(Phase::move, {650, 200}, 1);
    finger(Phase::move, {700, 500}, 2);
    expect_up_and_down();
}

TEST_CASE("The accelerometer and the right stick tilt alike") {
    Cabinet cabinet;
    cabinet.play();
    cabinet.send(TiltEvent{3});
    CHECK(cabinet.next_input().tilt == 3);
    cabinet.send(PadAxisEvent{PadAxis::right_x, 1});
    CHECK(cabinet.next_input().tilt == -2.5F);
    cabinet.send(PadAxisEvent{PadAxis::right_x, 0.15F});
    CHECK(cabinet.next_input().tilt == 3);
}

}  // namespace arcade::testing
