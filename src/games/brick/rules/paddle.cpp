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

void Paddle::resize(float width) {
    const float middle = box_.centre().x;
    box_.width = width;
    move_to(middle);
}

float Paddle::place_of(const Ball& ball) const {
    return 2 * (std::clamp((ball.at.x - box_.x) / box_.width, 0.F, 1.F) - 0.5F);
}

Vec2 Paddle::rebound(const Ball& ball) const {
    return {widest_vx * place_of(ball), -std::abs(ball.velocity.y)};
}

}  // namespace arcade::brick
