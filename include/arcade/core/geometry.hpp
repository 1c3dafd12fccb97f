#pragma once

#include <algorithm>
#include <cmath>

namespace arcade {

/// A point or a displacement. Y grows downward.
struct Vec2 {
    float x = 0;
    float y = 0;

    void serialize(auto& archive) { archive(x, y); }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float k) { return {v.x * k, v.y * k}; }
    friend constexpr Vec2 operator/(Vec2 v, float k) { return {v.x / k, v.y / k}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float k) { return *this = *this * k; }
};

[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
[[nodiscard]] inline float length(Vec2 v) {
    return std::sqrt(dot(v, v));
}

/// `v` at length 1; the zero vector stays zero.
[[nodiscard]] inline Vec2 normalized(Vec2 v) {
    const float size = length(v);
    return size > 0 ? v / size : v;
}

/// `v`, shortened to `most` if it is longer.
[[nodiscard]] inline Vec2 limited(Vec2 v, float most) {
    const float size = length(v);
    return size > most ? v * (most / size) : v;
}

/// `from` at 0, `to` at 1. Unlike `std::lerp`, it rounds alike in every standard library.
template <class T>
[[nodiscard]] constexpr T mix(T from, T to, float amount) {
    return from + (to - from) * amount;
}

/// An axis-aligned box, by its top left corner and its size.
struct Box {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] static constexpr Box around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }
    [[nodiscard]] static constexpr Box of_size(Vec2 size) { return {0, 0, size.x, size.y}; }

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Vec2 corner() const { return {x, y}; }
    [[nodiscard]] constexpr Vec2 size() const { return {width, height}; }
    [[nodiscard]] constexpr Vec2 centre() const { return corner() + size() / 2; }
    [[nodiscard]] constexpr Box moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr Box scaled(float k) const { return {x * k, y * k, width * k, height * k}; }

    /// Larger by `margin` on every side; a negative margin shrinks it.
    [[nodiscard]] constexpr Box grown(Vec2 margin) const {
        return {x - margin.x, y - margin.y, width + 2 * margin.x, height + 2 * margin.y};
    }
    [[nodiscard]] constexpr Box grown(float margin) const { return grown(Vec2{margin, margin}); }

    /// The point of the box that is nearest to `point`.
    [[nodiscard]] constexpr Vec2 nearest(Vec2 point) const {
        return {std::clamp(point.x, x, right()), std::clamp(point.y, y, bottom())};
    }
    [[nodiscard]] constexpr bool contains(Vec2 point) const { return nearest(point) == point; }

    void serialize(auto& archive) { archive(x, y, width, height); }

    friend constexpr bool operator==(Box, Box) = default;
};

struct Circle {
    Vec2 centre;
    float radius = 0;

    [[nodiscard]] constexpr Box bounds() const { return Box::around(centre, {2 * radius, 2 * radius}); }
    [[nodiscard]] constexpr Circle moved(Vec2 by) const { return {centre + by, radius}; }

    void serialize(auto& archive) { archive(centre, radius); }
};

/// The smallest box that holds both.
[[nodiscard]] constexpr Box united(Box a, Box b) {
    const Vec2 corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x,
            std::max(a.bottom(), b.bottom()) - corner.y};
}

}  // namespace arcade
