#include "games/brick/rules/paddle.hpp"

namespace arcade::brick {

Paddle::Paddle(const PaddleDefinition& definition)
    : box_(definition.start), key_speed_(definition.key_speed), field_width_(definition.field_width) {}

void Paddle::steer(const Input& input) {
    move_to(input.pointer ? input.pointer->x : box_.centre().x + input.move.x * key_speed_);
}

void Paddle::move_to(float x) {
    box_.x = std::clamp(x - box_.width / 2, 0.F, field_width_ - box_.width);
}

Vec2 Paddle::rebound(const Ball& ball) const {
    const float along = std::clamp((ball.at.x - box_.x) / box_.width, 0.F, 1.F);
    return {2 * widest_vx * (along - 0.5F), -std::abs(ball.velocity.y)};
}

}  // namespace arcade::brick
