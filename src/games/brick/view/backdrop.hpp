#pragma once

#include <vector>

#include "arcade/gfx/canvas.hpp"
#include "games/brick/rules/flight.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// What lies behind the play: the landscape, its moving grid, and the rails.
class Backdrop {
public:
    explicit Backdrop(Vec2 field) : field_(field) {}

    void show(const World& world) { world_ = world; }
    void light_rail(const Contact& contact, gfx::Color color);
    /// Floods the bottom of the field with red.
    void sound_alarm() { alarm_age_ = 0; }

    /// The grid runs at `pace` times its slowest speed.
    void tick(float pace);
    void draw(const gfx::Canvas& canvas, float blend) const;
    void draw_landscape(const gfx::Canvas& canvas, const World& world) const;

private:
    struct Flare {
        Vec2 at;
        bool is_upright = false;
        gfx::Color color;
        float age = 0;
    };

    void draw_stars(const gfx::Canvas& canvas) const;
    void draw_grid(const gfx::Canvas& canvas) const;
    void draw_rails(const gfx::Canvas& canvas) const;
    static void draw_flare(const gfx::Canvas& canvas, const Flare& flare, float blend);

    Vec2 field_;
    World world_ = worlds.front();
    std::vector<Flare> flares_;
    float cycle_ = 0;  // 0 to 1, over and over.
    float alarm_age_ = long_ago;
};

}  // namespace arcade::brick
