#include "games/snake/view/serpent.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/snake/view/body.hpp"

namespace arcade::snake {
namespace {

constexpr float bulge_speed = 0.15F;  // Cells a tick.
constexpr float top_glide = 0.25F;    // Faster than any step.
constexpr float top_shrink = 0.5F;
constexpr float recoil = 0.3F;

/// From the middle of the head's cell to near the far side of the tail's.
float full_length(const Snake& snake) {
    return static_cast<float>(snake.length()) - 0.65F;
}

}  // namespace

Serpent::Serpent(const Snake& snake, const Skin& skin)
    : snake_(snake),
      skin_(skin),
      track_(snake.body()),
      face_(skin, track_.pose(0)),
      length_(full_length(snake)),
      last_length_(length_) {}

void Serpent::step(bool grew) {
    track_.follow(snake_);
    stride_ = 1;
    lag_ += 1;
    is_growing_ = grew;
}

void Serpent::stall() {
    stride_ = 0;
    face_.gulp();
}

void Serpent::swallow() {
    bulges_.push_back(-0.5F);
    face_.gulp();
}

void Serpent::crash() {
    since_crash_ = 0;
    face_.gulp();
    face_.set_mood(Mood::dazed);
}

void Serpent::tick(Direction next_way, float step_progress, std::optional<Vec2> food) {
    last_lag_ = lag_;
    last_length_ = length_;
    if (since_crash_) {
        lag_ = recoil * gfx::ease_out_back(gfx::progress((*since_crash_)++, 14));
    } else {
        lag_ = std::max(stride_ * (1 - step_progress), lag_ - top_glide);
        length_ = std::max(full_length(snake_) - (is_growing_ ? lag_ : 0), length_ - top_shrink);
    }
    for (float& bulge : bulges_) bulge += bulge_speed;
    std::erase_if(bulges_, [](float bulge) { return bulge >= digestion_length; });

    // The head looks into a turn as soon as it is asked for, ahead of the body.
    track_.aim(next_way);
    const Pose pose = track_.pose(lag_);
    face_.tick({pose.at, angle_of(direction(pose.angle) + unit(next_way) * 1.3F)}, food);
}

std::optional<Vec2> Serpent::wither() {
    constexpr float ticks = 20;
    if (length_ == 0) return std::nullopt;
    length_ = std::max(0.F, length_ - full_length(snake_) / ticks);
    return track_.pose(lag_ + length_).at;
}

void Serpent::draw(const gfx::Canvas& canvas, float blend) const {
    if (length_ == 0) return;
    const float neck = mix(last_lag_, lag_, blend);
    face_.draw_shadow(canvas.shifted(shadow_offset), track_.pose(neck).at);
    draw_body(canvas, {track_, skin_, neck, mix(last_length_, length_, blend), bulges_});
    face_.draw(canvas, track_.pose(neck).at);
}

}  // namespace arcade::snake
