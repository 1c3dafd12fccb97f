#include "games/snake/view/snake_view.hpp"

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

/// How far behind the middle of the head's cell it is drawn when its latest step is new.
float stride_of(const Snake& snake) {
    constexpr float first_stride = 0.3F;
    if (snake.last_step() == LastStep::none) return first_stride;
    return snake.last_step() == LastStep::bumped ? 0 : 1;
}

float lag_of(const Snake& snake, const Stance& stance) {
    return snake.is_alive() ? stride_of(snake) * (1 - stance.step_progress) : recoil;
}

/// The tail of a growing snake stays where it is.
float length_at(const Snake& snake, float lag) {
    return full_length(snake) - (snake.last_step() == LastStep::grew ? lag : 0);
}

}  // namespace

SnakeView::SnakeView(const Snake& snake, const Skin& skin, const Stance& stance)
    : skin_(skin),
      track_(snake, stance.next_way),
      lag_(lag_of(snake, stance)),
      last_lag_(lag_),
      length_(length_at(snake, lag_)),
      last_length_(length_),
      face_(skin, face_pose(stance.next_way), stance.mood) {}

void SnakeView::step(const Snake& snake) {
    track_.follow(snake);
    lag_ += 1;
}

void SnakeView::swallow() {
    bulges_.push_back(-0.5F);
    face_.gulp();
}

void SnakeView::flinch() {
    since_flinch_ = 0;
    face_.gulp();
}

void SnakeView::tick(const Snake& snake, const Stance& stance) {
    last_lag_ = lag_;
    last_length_ = length_;
    if (snake.is_alive()) {
        lag_ = std::max(lag_of(snake, stance), lag_ - top_glide);
        length_ = std::max(length_at(snake, lag_), length_ - top_shrink);
    } else {
        lag_ = recoil * gfx::ease_out_back(gfx::progress(since_flinch_++, recoil_ticks));
    }
    for (float& bulge : bulges_) bulge += bulge_speed;
    std::erase_if(bulges_, [](float bulge) { return bulge >= digestion_length; });
    track_.aim(stance.next_way);
    face_.tick(face_pose(stance.next_way), stance.mood, stance.food);
}

/// The head looks into a turn as soon as it is asked for, ahead of the body.
Pose SnakeView::face_pose(Direction next_way) const {
    const Pose pose = track_.pose(lag_);
    return {pose.at, angle_of(direction(pose.angle) + unit(next_way) * 1.3F)};
}

std::optional<Vec2> SnakeView::wither(const Snake& snake) {
    constexpr float ticks = 20;
    if (length_ == 0) return std::nullopt;
    length_ = std::max(0.F, length_ - full_length(snake) / ticks);
    return track_.point(lag_ + length_);
}

void SnakeView::draw(const gfx::Canvas& canvas, float blend) const {
    if (length_ == 0) return;
    const float neck = mix(last_lag_, lag_, blend);
    face_.draw_shadow(canvas.shifted(shadow_offset), track_.point(neck));
    draw_body(canvas, {track_, skin_, neck, mix(last_length_, length_, blend), bulges_});
    face_.draw(canvas, track_.point(neck));
}

}  // namespace arcade::snake
