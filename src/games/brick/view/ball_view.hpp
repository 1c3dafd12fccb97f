#pragma once

#include <array>

#include "arcade/gfx/canvas.hpp"
#include "games/brick/rules/ball.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// Draws one ball, with its glow, trail and squash.
class BallView {
public:
    /// At the ball's place, with no trail.
    explicit BallView(const Ball& ball);
    /// For a new ball, which swells from nothing.
    [[nodiscard]] static BallView popping_up(const Ball& ball);

    /// Call once a tick.
    void follow(const Ball& ball);
    /// For a ball that rides on the paddle, which is never drawn late, and leaves no trail.
    void hold(const Ball& ball) { places_.fill(ball.at); }
    void squash(Vec2 normal);
    /// Its glow and trail take the colour of what it last struck.
    void charge(gfx::Color color) { color_ = color; }
    [[nodiscard]] gfx::Color color() const { return color_; }

    [[nodiscard]] Vec2 at(float blend) const { return place(1 - blend); }

    void draw(const gfx::Canvas& canvas, float blend) const;
    /// The cradle of a waiting ball, and arrows along `heading`.
    void draw_guide(const gfx::Canvas& canvas, float blend, Vec2 heading, int arrows = 8) const;

private:
    static constexpr std::size_t trail_ticks = 16;

    [[nodiscard]] Vec2 place(float ticks_ago) const;
    void draw_trail(const gfx::Canvas& canvas, float blend) const;

    std::array<Vec2, trail_ticks + 3> places_;  // Newest first.
    float radius_;
    gfx::Color color_ = neon::cyan;
    float age_ = long_ago;
    float squash_age_ = long_ago;
    bool is_squashed_sideways_ = false;
};

}  // namespace arcade::brick
