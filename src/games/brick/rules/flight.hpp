#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>

#include "arcade/core/collision.hpp"
#include "games/brick/rules/ball.hpp"
#include "games/brick/rules/wall.hpp"

namespace arcade::brick {

enum class Surface : std::uint8_t { rail, paddle, brick };

struct Contact {
    Surface surface = Surface::rail;
    std::size_t brick = 0;  ///< Its index in the wall, for a brick.
    Vec2 point;
    Vec2 normal;    ///< Out of what was hit.
    Vec2 incoming;  ///< The ball's velocity just before.
};

/// Moves balls through a field that is open at the bottom, and knows nothing of any mode's rules.
/// A bounce only changes the signs of a velocity, even at a corner, so no bounce can level a ball out.
class Flight {
public:
    /// Called once the ball has been turned away. It may change the ball's velocity and the wall.
    using OnContact = std::function<void(const Contact&)>;

    explicit Flight(Vec2 field);

    /// One tick of `ball`, which afterwards is inside nothing, wherever the paddle has been put.
    void advance(Ball& ball, Wall& wall, Box paddle, const OnContact& on_contact) const;

private:
    struct Obstacle {
        Surface surface;
        Hit hit;
    };

    [[nodiscard]] std::optional<Obstacle> first_obstacle(Circle ball, Vec2 motion, Wall& wall,
                                                         Box paddle) const;
    [[nodiscard]] Vec2 way_out_of_paddle(Circle ball, Box paddle) const;

    float width_;
    std::array<Box, 3> rails_;
};

}  // namespace arcade::brick
