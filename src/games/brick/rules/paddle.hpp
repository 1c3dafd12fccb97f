#pragma once

#include "arcade/core/input.hpp"
#include "games/brick/rules/ball.hpp"

namespace arcade::brick {

struct PaddleDefinition {
    Box start;
    float key_speed = 0;
    float field_width = 0;
};

class Paddle {
public:
    /// The sideways speed of a ball that leaves either end.
    static constexpr float widest_vx = 5;

    explicit Paddle(const PaddleDefinition& definition);

    /// Jumps to the pointer, or slides by key or stick.
    void steer(const Input& input);
    /// Puts its middle as near to `x` as the field allows.
    void move_to(float x);
    /// About its middle.
    void resize(float width);

    [[nodiscard]] Box box() const { return box_; }
    [[nodiscard]] float key_speed() const { return key_speed_; }

    /// Whether a ball that touches it is high enough to be sent back, and not just knocked aside.
    [[nodiscard]] bool can_return(const Ball& ball) const { return ball.at.y <= box_.centre().y; }
    /// Where `ball` is along it, from -1 at its left end to 1 at its right.
    [[nodiscard]] float place_of(const Ball& ball) const;
    /// The velocity at which `ball` leaves it: upward, and the wider the nearer to an end.
    [[nodiscard]] Vec2 rebound(const Ball& ball) const;

    void serialize(auto& archive) { archive(box_); }

private:
    Box box_;
    float key_speed_;
    float field_width_;
};

}  // namespace arcade::brick
