#include "games/brick/view/view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/brick/view/bursts.hpp"

namespace arcade::brick {
namespace {

using sound::Priority;

constexpr int shortest_shown_chain = 5;

/// Runs of six notes up the music's minor scale, each begun a note higher than the last.
int semitones_for(int number) {
    constexpr auto scale = std::to_array({0, 2, 3, 5, 7, 8, 10, 12, 14, 15});
    const auto note = static_cast<std::size_t>(number - 1);
    return scale.at(std::min(note % 6 + note / 6, scale.size() - 1));
}

}  // namespace

CommonView::CommonView(Vec2 field, const Wall& bricks, WallView::Looks looks, const Paddle& paddle)
    : backdrop(field), wall(bricks, looks), field_(field), paddle_view_(paddle), focus_(field / 2) {}

void CommonView::tick(const Paddle& paddle, float pace, float ball_y) {
    effects.tick();
    headline.tick();
    chain_.tick();
    backdrop.tick(pace);
    wall.tick(effects);
    paddle_view_.tick(paddle);
    // A preview rests on the wall, and dips only to show the paddle meet the ball.
    focus_.y = mix(focus_.y, field_.y * mix(0.2F, 1.F, gfx::ease_in(gfx::progress(ball_y, field_.y))), 0.15F);
}

void CommonView::launch(const Ball& ball, sound::Cues& cues) {
    spread_ring(effects, ball.at, neon::cyan, 80);
    throw_sparks(effects, ball.at, -ball.velocity, neon::cyan, 12);
    cues.push_back({"brick/launch"});
}

void CommonView::glance(const Contact& contact, BallView& ball, sound::Cues& cues) {
    if (contact.surface == Surface::rail) backdrop.light_rail(contact, ball.color());
    ball.squash(contact.normal);
    throw_sparks(effects, contact.point, contact.normal, ball.color(), 6);
    cues.push_back({"brick/wall", Priority::minor});
}

void CommonView::rebound(const Contact& contact, BallView& ball, sound::Cues& cues) {
    paddle_view_.recoil();
    ball.squash(contact.normal);
    ball.charge(neon::cyan);
    spread_ring(effects, contact.point, neon::cyan, 56);
    throw_sparks(effects, contact.point, {0, -1}, neon::cyan, 10);
    cues.push_back({"brick/paddle"});
}

void CommonView::strike(const Contact& contact, BallView& ball, gfx::Color light) {
    ball.squash(contact.normal);
    ball.charge(light);
    throw_sparks(effects, contact.point, contact.normal, light, 7);
}

void CommonView::score(Box brick, int points, int note, sound::Cues& cues) {
    float_text("+" + lang::number(points), brick.centre() - Vec2{0, 6}, gfx::white, 14);
    cues.push_back({"brick/break", Priority::normal, semitones_for(note)});
}

void CommonView::show_chain(int chain) {
    if (chain >= shortest_shown_chain) chain_.show("brick.chain", neon::cyan, lang::number(chain), 60);
}

void CommonView::float_text(std::string text, Vec2 at, gfx::Color color, float size) {
    effects.float_text(std::move(text), Box::of_size(field_).grown({-2 * size, -36}).nearest(at), color,
                       size);
}

void CommonView::lose_ball(float x, const Paddle& paddle, int lives_left, sound::Cues& cues) {
    erupt(effects, {x, field_.y});
    effects.shake(7);
    backdrop.sound_alarm();
    paddle_view_.wince();
    if (lives_left == 0) {
        shatter(effects, paddle.box().moved({0, -10}), neon::cyan);
        erupt(effects, paddle.box().centre());
    } else {
        headline.show(lives_left == 1 ? "brick.last-ball" : "brick.ball-lost", neon::alarm, {}, 70);
    }
    cues.push_back({"brick/lose-ball", Priority::vital});
}

void CommonView::celebrate(sound::Cues& cues) {
    float delay = 0;
    for (const Vec2 share :
         {Vec2{0.22F, 0.3F}, {0.78F, 0.24F}, {0.5F, 0.14F}, {0.75F, 0.58F}, {0.27F, 0.6F}}) {
        const Vec2 at{share.x * field_.x, share.y * field_.y};
        set_off_firework(effects, at, share.x < 0.5F ? neon::cyan : neon::pink, delay);
        set_off_firework(effects, at, neon::gold, delay + 4);
        delay += 7;
    }
    effects.shake(5);
    cues.push_back({"brick/cleared", Priority::vital});
}

void CommonView::draw_back(const gfx::Canvas& canvas, const game::Frame& frame, const Wall& bricks) const {
    // The backdrop holds still, so that a shake neither bares its edges nor redraws the whole field.
    backdrop.draw(canvas, frame.blend);
    chain_.draw(canvas, frame, {20, 0.81F * field_.y, field_.x - 40, 20});
    wall.draw(effects.shaken(canvas), bricks, frame.blend);
}

void CommonView::draw_front(const gfx::Canvas& canvas, const game::Frame& frame, const Paddle& paddle,
                            float paddle_opacity) const {
    const gfx::Canvas shaken = effects.shaken(canvas);
    paddle_view_.draw(shaken.faded(paddle_opacity), paddle, frame.blend);
    effects.draw(shaken, frame.blend);
    headline.draw(shaken, frame, {20, 0.39F * field_.y, field_.x - 40, 46});
}

}  // namespace arcade::brick
