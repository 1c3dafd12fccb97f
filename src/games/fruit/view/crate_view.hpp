#pragma once

#include "games/fruit/view/theme.hpp"

namespace arcade::fruit {

inline constexpr float beam_height = 28;

/// The orchard, the awning and the crate under it, which leans with the pull of a tilt. Turning one picture
/// of the whole crate would take most of a frame, so it is built of a few small parts, each used many times.
class CrateView {
public:
    explicit CrateView(const Rules& rules);

    void tick();

    /// Where to draw the crate and all in it. A crate that can tilt is smaller, which leaves it room to.
    [[nodiscard]] gfx::Canvas scene(const gfx::Canvas& field) const;

    /// The height on the scene of the rail that the pulley runs on.
    [[nodiscard]] float rail() const;

    /// How far the crate leans, and where that puts a point of it on the scene.
    [[nodiscard]] float angle() const;
    [[nodiscard]] Vec2 leaned(Vec2 point) const;
    [[nodiscard]] Circle leaned(Circle shape) const { return {leaned(shape.centre), shape.radius}; }

    /// What is behind the fruit, and what is in front of them.
    void draw_back(const gfx::Canvas& field, const Theme& theme) const;
    void draw_front(const gfx::Canvas& field) const;

private:
    void draw_timber(const gfx::Canvas& scene, std::string_view art, Box box) const;

    const Rules& rules_;
    float lean_;  // From -1 to 1.
};

}  // namespace arcade::fruit
