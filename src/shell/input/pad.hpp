#pragma once

#include <optional>
#include <vector>

#include "arcade/core/device.hpp"

namespace arcade::shell {

/// Whether something that is pressed by degrees, 0 to 1, counts as down.
[[nodiscard]] bool is_pressed(float depth, bool was_down);

/// Whether a stick has been moved. A worn one rests outside its dead zone, and trembles there.
[[nodiscard]] bool is_a_move(Vec2 from, Vec2 to);

/// One pad's state, in which the left stick's directions and the triggers are buttons too.
class Pad {
public:
    explicit Pad(int id) : id_(id) {}

    [[nodiscard]] int id() const { return id_; }

    /// Each returns the button that went down, if one did.
    std::optional<PadButton> set_button(PadButton button, bool down);
    std::optional<PadButton> set_axis(PadAxis axis, float value);

    [[nodiscard]] const std::vector<PadButton>& buttons_down() const { return down_; }
    [[nodiscard]] bool is_down(PadButton button) const;

    /// Each is nothing while that stick is within its dead zone.
    [[nodiscard]] std::optional<Vec2> left_stick() const;
    [[nodiscard]] std::optional<Vec2> right_stick() const;
    /// Whether a stick has been moved since this last said so.
    bool take_stick_move();

private:
    std::optional<PadButton> read_left_stick();

    int id_;
    std::vector<PadButton> down_;
    Vec2 left_;
    Vec2 right_;
    Vec2 noted_left_;
    Vec2 noted_right_;
    std::optional<PadButton> stick_direction_;
};

}  // namespace arcade::shell
