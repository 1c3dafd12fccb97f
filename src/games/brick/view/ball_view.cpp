#include "games/brick/view/ball_view.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::brick {
namespace {

constexpr float pop_ticks = 18;
constexpr float squash_ticks = 14;

}  // namespace

BallView::BallView(const Ball& ball) : radius_(ball.radius) {
    places_.fill(ball.at);
}

BallView BallView::popping_up(const Ball& ball) {
    BallView view(ball);
    view.age_ = 0;
    return view;
}

void BallView::follow(const Ball& ball) {
    std::ranges::rotate(places_, std::prev(places_.end()));
    places_.front() = ball.at;
    ++age_;
    ++squash_age_;
}

void BallView::squash(Vec2 normal) {
    squash_age_ = 0;
    is_squashed_sideways_ = std::abs(normal.x) > std::abs(normal.y);
}

Vec2 BallView::place(float ticks_ago) const {
    const auto whole = static_cast<std::size_t>(ticks_ago);
    return mix(places_.at(whole), places_.at(whole + 1), ticks_ago - static_cast<float>(whole));
}

void BallView::draw(const gfx::Canvas& canvas, float blend) const {
    const Vec2 at = place(1 - blend);
    const float pop = gfx::ease_out_back(gfx::progress(age_ + blend, pop_ticks));
    const float flatten = 0.3F * gfx::wobble(gfx::progress(squash_age_, squash_ticks));
    const float widen = is_squashed_sideways_ ? -flatten : flatten;
    canvas.glow({at, 3.6F * radius_}, color_.with_alpha(0.55F),
                {.scale = {pop, pop}, .blend = gfx::Blend::additive});
    if (places_.front() != places_.back()) draw_trail(canvas, blend);
    // The art has a dark rim outside the ball itself, which keeps it clear against a flash.
    canvas.sprite("brick/ball", at, Vec2{radius_, radius_} * 2.2F,
                  {.scale = Vec2{1 + widen, 1 - widen} * pop});
}

void BallView::draw_trail(const gfx::Canvas& canvas, float blend) const {
    constexpr int dabs = 28;
    const auto paint = [&](gfx::Color color, float radius, float ticks, int count) {
        for (int dab = count; dab > 0; --dab) {
            const float along = static_cast<float>(dab) / static_cast<float>(count);
            const float size = mix(1.F, 0.25F, along);
            const Circle spot{place(1 - blend + along * ticks), radius};
            canvas.shape(spot.bounds(), {.fill = color, .radius = radius, .blur = radius / 2},
                         {.scale = {size, size}, .opacity = 0.55F * (1 - along)});
        }
    };
    paint(color_, 1.3F * radius_, trail_ticks, dabs);
    paint(gfx::white, 0.7F * radius_, trail_ticks / 2.F, dabs / 2);
}

void BallView::draw_guide(const gfx::Canvas& canvas, float blend, Vec2 heading, int arrows) const {
    constexpr float spacing = 15;
    const float time = age_ + blend;
    const gfx::Canvas appearing = canvas.faded(gfx::progress(time, pop_ticks));
    const Vec2 at = places_.front();
    appearing.sprite("brick/cradle", at, Vec2{radius_, radius_} * 5,
                     {.angle = std::fmod(time * 0.03F, full_turn)});

    const float marched = canvas.calm() ? 0.5F : std::fmod(time / 24, 1.F);
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const float steps = static_cast<float>(arrow) + marched;
        const Vec2 spot = at + normalized(heading) * (2.6F * radius_ + steps * spacing);
        appearing.sprite("brick/arrow", spot, {14, 14},
                         {.angle = angle_of(heading),
                          .opacity = std::min(steps, 1 - gfx::ease_in(steps / static_cast<float>(arrows)))});
    }
}

}  // namespace arcade::brick
