#pragma once

#include "arcade/game/banner.hpp"
#include "games/brick/rules/events.hpp"
#include "games/brick/view/backdrop.hpp"
#include "games/brick/view/ball_view.hpp"
#include "games/brick/view/paddle_view.hpp"
#include "games/brick/view/wall_view.hpp"

namespace arcade::brick {

/// What the views of both modes show, and their answers to what happens in both.
class CommonView {
public:
    CommonView(Vec2 field, const Wall& bricks, WallView::Looks looks, const Paddle& paddle);

    /// The floor runs at `pace`, and the preview follows a ball at `ball_y`.
    void tick(const Paddle& paddle, float pace, float ball_y);

    void launch(const Ball& ball, sound::Cues& cues);
    void glance(const Contact& contact, BallView& ball, sound::Cues& cues);
    void rebound(const Contact& contact, BallView& ball, sound::Cues& cues);
    void strike(const Contact& contact, BallView& ball, gfx::Color light);
    /// For a broken brick. Its sound is the higher the greater `note` is, from 1.
    void score(Box brick, int points, int note, sound::Cues& cues);
    void show_chain(int chain);
    void lose_ball(float x, const Paddle& paddle, int lives_left, sound::Cues& cues);
    void celebrate(sound::Cues& cues);
    /// Text that rises from near `at`, and stays within the field.
    void float_text(std::string text, Vec2 at, gfx::Color color, float size);

    [[nodiscard]] Vec2 focus() const { return focus_; }
    /// The backdrop and the wall; then the paddle and the effects. Balls go above both.
    void draw_back(const gfx::Canvas& canvas, const game::Frame& frame, const Wall& bricks) const;
    void draw_front(const gfx::Canvas& canvas, const game::Frame& frame, const Paddle& paddle,
                    float paddle_opacity) const;

    Backdrop backdrop;
    WallView wall;
    gfx::Effects effects;
    game::Banner headline;

private:
    Vec2 field_;
    PaddleView paddle_view_;
    game::Banner chain_;
    Vec2 focus_;
};

}  // namespace arcade::brick
