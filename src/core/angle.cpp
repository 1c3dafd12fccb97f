#include "arcade/core/angle.hpp"

namespace arcade {
namespace {

constexpr double pi = std::numbers::pi;

double taylor_sine(double angle) {
    double x = angle - 2 * pi * std::round(angle / (2 * pi));
    if (std::abs(x) > pi / 2) x = std::copysign(pi, x) - x;
    const double x2 = x * x;
    return x * (1 - x2 / 6 * (1 - x2 / 20 * (1 - x2 / 42 * (1 - x2 / 72 * (1 - x2 / 110 * (1 - x2 / 156))))));
}

/// For `ratio` from 0 to 1. Halving the angle first makes the series converge in a few terms.
double arctangent(double ratio) {
    const double x = ratio / (1 + std::sqrt(1 + ratio * ratio));
    double sum = 0;
    for (int power = 15; power > 0; power -= 2) sum = 1.0 / power - x * x * sum;
    return 2 * x * sum;
}

}  // namespace

float sine(float angle) {
    return static_cast<float>(taylor_sine(angle));
}

float cosine(float angle) {
    return static_cast<float>(taylor_sine(angle + pi / 2));
}

Vec2 direction(float angle) {
    return {cosine(angle), sine(angle)};
}

float angle_of(Vec2 v) {
    if (v == Vec2{}) return 0;
    const double across = std::abs(v.x);
    const double down = std::abs(v.y);
    const double acute = across >= down ? arctangent(down / across) : pi / 2 - arctangent(across / down);
    return static_cast<float>(std::copysign(v.x < 0 ? pi - acute : acute, v.y));
}

Vec2 rotated(Vec2 v, float angle) {
    const Vec2 turn = direction(angle);
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

}  // namespace arcade
