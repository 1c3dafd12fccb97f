#pragma once

#include "arcade/game/descriptor.hpp"
#include "shell/input/controls.hpp"

namespace arcade::shell {

/// Gathers what one person does between ticks into the `Input` that a game takes.
class Seat {
public:
    Seat(game::TouchStyle touch, Side side) : touch_(touch), side_(side) {}

    void press(Action action);
    /// For on-screen buttons.
    void hold(Action action, bool down);
    /// `event` is in the page's units, and `in_field` is the same place in the field's.
    void point(const PointerEvent& event, Vec2 in_field);
    /// Steers by the pointer no more, until it next moves.
    void let_go_of_pointer() { gathered_.pointer.reset(); }

    /// The input for one tick. `automatic_fire` is whether a ship that can fire by itself does.
    [[nodiscard]] Input take(const Controls& controls, bool automatic_fire);

private:
    struct Finger {
        std::int64_t id;
        Vec2 anchor;  // Where it landed, or where its last swipe ended.
        Vec2 last_in_field;
        std::optional<Action> last_swipe;
        bool has_travelled = false;
    };

    /// Of the stick and the other controls, the one that was moved last steers.
    void choose_who_steers(const Input& others, const Actions& by_stick, Vec2 stick);
    void point_mouse(const PointerEvent& event, Vec2 in_field);
    void follow_finger(Finger& finger, Vec2 at, Vec2 in_field);
    void lift_finger(const Finger& finger);

    game::TouchStyle touch_;
    Side side_;
    Input gathered_;
    std::vector<Action> held_by_pointers_;
    std::optional<Finger> finger_;
    bool has_pointed_ = false;  // Since the last tick.
    bool held_a_direction_ = false;
    bool stick_steers_ = true;
    Vec2 noted_stick_;
};

}  // namespace arcade::shell
