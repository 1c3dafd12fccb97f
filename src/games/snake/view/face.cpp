#include "games/snake/view/face.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::snake {
namespace {

constexpr Vec2 head_size{52, 52};
constexpr Vec2 eye_size{19, 19};
constexpr float gaping_distance = 3.2F * cell_size;
constexpr int blink_period = 200;
constexpr int blink_ticks = 7;
constexpr int flick_period = 130;
constexpr float flick_ticks = 26;

}  // namespace

void Face::tick(Pose pose, Mood mood, std::optional<Vec2> food) {
    mood_ = mood;
    ++age_;
    ++since_gulp_;
    angle_ += 0.45F * angle_of(direction(pose.angle - angle_));
    const Vec2 ahead = direction(angle_);
    const Vec2 to_food = food ? *food - pose.at : ahead;
    gaze_ = mix(gaze_, normalized(to_food), 0.25F);
    const bool is_near = food && length(to_food) < gaping_distance && dot(normalized(to_food), ahead) > 0.5F;
    gape_ = std::clamp(gape_ + (is_near || since_gulp_ < 3 ? 0.2F : -0.4F), 0.F, 1.F);
}

void Face::draw_shadow(const gfx::Canvas& ground, Vec2 at) const {
    ground.sprite("snake/head-shadow", at, head_size, {.angle = angle_});
}

void Face::draw(const gfx::Canvas& canvas, Vec2 at) const {
    const auto on_head = [&](Vec2 offset) { return at + rotated(offset, angle_); };
    const float squash = 0.2F * gfx::wobble(gfx::progress(since_gulp_, gulp_ticks));
    const gfx::Style style{.angle = angle_, .scale = {1 - squash / 2, 1 + squash}};
    if (gape_ > 0) {
        canvas.sprite(skin_.art("jaw"), on_head({3 + 12 * gape_, 0}), {38, 38}, {.angle = angle_});
    } else {
        draw_tongue(canvas, on_head({20, 0}));
    }
    canvas.sprite(skin_.art(gape_ > 0.5F ? "head-open" : "head"), at, head_size, style);
    for (const float side : {-1.F, 1.F}) draw_eye(canvas, on_head({-1 - 2 * gape_, side * 9 * (1 + squash)}));
    if (mood_ == Mood::dazed) draw_stars(canvas, at);
}

void Face::draw_tongue(const gfx::Canvas& canvas, Vec2 at) const {
    const auto time = static_cast<float>(age_ % flick_period);
    const float flick = sine(half_turn * gfx::progress(time - 60, flick_ticks));
    const float reach = mood_ == Mood::hungry ? std::min(1.F, 1.6F * flick) : 0.85F;
    if (reach < 0.1F) return;
    const float angle = angle_ + (mood_ == Mood::dazed ? 0.7F : 0.25F * sine(time * 0.9F));
    canvas.sprite("snake/tongue", at + direction(angle) * mix(-11.F, 8.F, reach), {24, 24}, {.angle = angle});
}

void Face::draw_eye(const gfx::Canvas& canvas, Vec2 at) const {
    if (mood_ == Mood::dazed) {
        const float spin = canvas.calm() ? 0 : 0.2F * static_cast<float>(age_);
        canvas.sprite("snake/eye-dazed", at, eye_size, {.angle = spin});
    } else if (mood_ == Mood::delighted || age_ % blink_period >= blink_period - blink_ticks) {
        canvas.sprite("snake/eye-shut", at, eye_size, {.angle = angle_});
    } else {
        canvas.sprite("snake/eye", at, eye_size);
        canvas.sprite("snake/pupil", at + gaze_ * 2.8F, {10, 10});
    }
}

void Face::draw_stars(const gfx::Canvas& canvas, Vec2 at) const {
    constexpr int stars = 4;
    for (int star = 0; star < stars; ++star) {
        const float phase = 0.09F * static_cast<float>(age_) + full_turn * static_cast<float>(star) / stars;
        const Vec2 orbit = direction(phase);
        const float scale = 0.85F + 0.2F * orbit.y;
        canvas.sprite("snake/star", at + Vec2{30 * orbit.x, 19 * orbit.y - 8}, {18, 18},
                      {.angle = phase, .scale = {scale, scale}});
    }
}

}  // namespace arcade::snake
