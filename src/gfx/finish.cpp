#include "arcade/core/angle.hpp"
#include "arcade/gfx/bitmap.hpp"

namespace arcade::gfx {
namespace {

Vec2 as_vector(PixelSize size) {
    return {static_cast<float>(size.width), static_cast<float>(size.height)};
}

float turn_angle(const Finish& finish) {
    return static_cast<float>(finish.turn) * full_turn / Finish::steps_per_turn;
}

/// Bilinear, and weighted by alpha so that the colour of clear pixels does not fringe the edges.
Color sample(const Bitmap& source, Vec2 at) {
    constexpr int one = 128;
    // The added pixel keeps the coordinates positive, so that division rounds down.
    constexpr float to_nearest_fine = 0.5F + 0.5F / one;
    const int fine_x = static_cast<int>((at.x + to_nearest_fine) * one);
    const int fine_y = static_cast<int>((at.y + to_nearest_fine) * one);
    if (fine_x < 0 || fine_y < 0) return {};
    int blue = 0;
    int green = 0;
    int red = 0;
    int alpha = 0;
    const auto add = [&](int x, int y, int share) {
        if (x < 0 || y < 0 || x >= source.size().width || y >= source.size().height) return;
        const Color pixel = source.at(x, y);
        const int weight = share * pixel.alpha;
        blue += weight * pixel.blue;
        green += weight * pixel.green;
        red += weight * pixel.red;
        alpha += weight;
    };
    const int x = fine_x / one;
    const int y = fine_y / one;
    const int right = fine_x % one;
    const int below = fine_y % one;
    add(x - 1, y - 1, (one - right) * (one - below));
    add(x, y - 1, right * (one - below));
    add(x - 1, y, (one - right) * below);
    add(x, y, right * below);
    if (alpha == 0) return {};
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(blue / alpha), byte(green / alpha), byte(red / alpha), byte(alpha / (one * one))};
}

Bitmap resampled(const Bitmap& source, const Finish& finish) {
    Bitmap result(finished_size(finish));
    const Vec2 from = as_vector(source.size());
    const Vec2 to = as_vector(finish.size);
    const auto in_source = [&](Vec2 offset) {
        const Vec2 upright = rotated(offset, -turn_angle(finish));
        return Vec2{upright.x * from.x / to.x, upright.y * from.y / to.y};
    };
    const Vec2 first = from / 2 + in_source(Vec2{0.5F, 0.5F} - as_vector(result.size()) / 2);
    const Vec2 across = in_source({1, 0});
    const Vec2 down = in_source({0, 1});
    for (int y = 0; y < result.size().height; ++y) {
        for (int x = 0; x < result.size().width; ++x) {
            result.at(x, y) =
                sample(source, first + across * static_cast<float>(x) + down * static_cast<float>(y));
        }
    }
    return result;
}

Color recoloured(Color pixel, const Finish& finish) {
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
    const auto channel = [&](int value, int tint) {
        const int tinted = times(value, tint);
        return static_cast<std::uint8_t>(tinted + times(255 - tinted, finish.flash));
    };
    return {channel(pixel.blue, finish.tint.blue), channel(pixel.green, finish.tint.green),
            channel(pixel.red, finish.tint.red), times(pixel.alpha, finish.tint.alpha)};
}

}  // namespace

PixelSize finished_size(const Finish& finish) {
    const PixelSize upright{std::abs(finish.size.width), std::abs(finish.size.height)};
    if (finish.turn == 0) return upright;
    const Vec2 turn = direction(turn_angle(finish));
    // Keeping each side odd or even as it was keeps the centre on the same spot as the sprite turns.
    const auto side = [&](int own, int other) {
        const float span =
            std::abs(turn.x) * static_cast<float>(own) + std::abs(turn.y) * static_cast<float>(other);
        const auto pixels = static_cast<int>(std::ceil(span));
        return pixels + (pixels + own) % 2;
    };
    return {side(upright.width, upright.height), side(upright.height, upright.width)};
}

Bitmap finished(const Bitmap& source, const Finish& finish) {
    Bitmap result = finish.turn == 0 && finish.size == source.size() ? source : resampled(source, finish);
    if (finish.tint != white || finish.flash != 0) {
        for (Color& pixel : result.pixels()) pixel = recoloured(pixel, finish);
    }
    return result;
}

}  // namespace arcade::gfx
