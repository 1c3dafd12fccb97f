#pragma once

#include <optional>

#include "arcade/gfx/canvas.hpp"
#include "games/snake/view/skin.hpp"
#include "games/snake/view/track.hpp"

namespace arcade::snake {

enum class Mood : std::uint8_t { hungry, dazed, delighted };

/// A snake's head, with its eyes, mouth and tongue.
class Face {
public:
    Face(const Skin& skin, Pose pose, Mood mood) : skin_(skin), mood_(mood), angle_(pose.angle) {}

    /// Turns toward `pose`, watches `food`, and gapes when that is just ahead.
    void tick(Pose pose, Mood mood, std::optional<Vec2> food);
    void gulp() { since_gulp_ = 0; }

    void draw_shadow(const gfx::Canvas& ground, Vec2 at) const;
    void draw(const gfx::Canvas& canvas, Vec2 at) const;

private:
    void draw_tongue(const gfx::Canvas& canvas, Vec2 at) const;
    void draw_eye(const gfx::Canvas& canvas, Vec2 at) const;
    void draw_stars(const gfx::Canvas& canvas, Vec2 at) const;

    static constexpr float gulp_ticks = 18;

    const Skin& skin_;
    Mood mood_;
    float angle_;
    Vec2 gaze_;
    float gape_ = 0;
    float since_gulp_ = gulp_ticks;
    int age_ = 0;
};

}  // namespace arcade::snake
