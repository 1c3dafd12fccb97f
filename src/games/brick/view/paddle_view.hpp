#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/brick/rules/paddle.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// Draws the paddle at its latest place, hovering on two jets.
class PaddleView {
public:
    explicit PaddleView(const Paddle& paddle) : last_x_(paddle.box().x) {}

    void recoil() { recoil_age_ = 0; }
    /// Turns it red for a moment, when a ball is lost.
    void wince() { wince_age_ = 0; }

    void tick(const Paddle& paddle);
    void draw(const gfx::Canvas& canvas, const Paddle& paddle, float blend) const;

private:
    void draw_jets(const gfx::Canvas& canvas, Box box) const;

    float last_x_;
    float speed_ = 0;  // Smoothed, and signed.
    int age_ = 0;
    float recoil_age_ = long_ago;
    float wince_age_ = long_ago;
};

}  // namespace arcade::brick
