#pragma once

#include <span>
#include <string>
#include <vector>

#include "arcade/core/angle.hpp"
#include "arcade/core/random.hpp"
#include "arcade/gfx/canvas.hpp"

namespace arcade::gfx {

/// A value drawn afresh for each particle.
struct Range {
    float low = 0;
    float high = 0;
};

/// The recipe for a burst of particles. One particle that stays put and has several frames is an animation.
struct Burst {
    std::span<const std::string_view> frames;  ///< Art, in static storage, played over a life. None: a disc.
    int count = 1;
    Vec2 size{6, 6};
    Color color = white;  ///< Tints the art.
    Range life{30, 30};   ///< In ticks.
    Range delay;          ///< In ticks.
    Range speed;
    float heading = 0;
    float spread = full_turn;  ///< The fan about `heading`.
    Vec2 scatter;              ///< The size of the box in which particles start.
    Vec2 gravity;
    float drag = 0;               ///< The share of speed lost each tick.
    float spin = 0;               ///< The most per tick, either way, from a random angle.
    bool points_forward = false;  ///< Turns the art's right side along its motion.
    float start_scale = 1;
    float end_scale = 1;
    float fade_from = 0.5F;  ///< The share of a life after which it fades; 1 for never.
    Blend blend = Blend::normal;
    bool is_flash = false;  ///< Left out on a calm canvas.
};

/// Particles, rising numbers and shake: all that a view throws off and forgets. It never affects the rules.
class Effects {
public:
    void burst(const Burst& recipe, Vec2 at);

    /// Outlined text, such as "+200", that pops up, rises and fades.
    void float_text(std::string text, Vec2 at, Color color, float size = 20);

    /// Shakes by `distance` at first, dying away within half a second.
    void shake(float distance);

    void tick();

    /// `canvas`, displaced by the present shake unless it is calm.
    [[nodiscard]] Canvas shaken(const Canvas& canvas) const;

    void draw(const Canvas& canvas, float blend) const;

    /// For a view's other cosmetic choices.
    [[nodiscard]] Random& random() { return random_; }

private:
    struct Particle {
        Burst recipe;
        Vec2 at;
        Vec2 velocity;
        float angle = 0;
        float spin = 0;
        float age = 0;  // Negative while it waits.
        float life = 0;
    };

    struct FloatingText {
        std::string text;
        Vec2 at;
        Color color;
        float size = 0;
        float age = 0;
    };

    static void draw_particle(const Canvas& canvas, const Particle& particle, float blend);

    Random random_{0, Stream::cosmetic};
    std::vector<Particle> particles_;
    std::vector<FloatingText> texts_;
    float shake_ = 0;
    Vec2 shake_offset_;
};

}  // namespace arcade::gfx
