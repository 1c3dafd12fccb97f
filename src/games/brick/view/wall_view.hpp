#pragma once

#include <vector>

#include "arcade/gfx/effects.hpp"
#include "games/brick/rules/wall.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// Draws a wall's bricks as they arrive, shine, flinch, crack and shatter.
class WallView {
public:
    using Looks = BrickLook (*)(const Brick&);

    WallView(const Wall& wall, Looks looks);

    /// Drops the bricks into place, one after another.
    void cascade();
    /// Cracks `brick`, which has just left `index`, after `delay` ticks. With none, it shocks those round it.
    void crack(const Wall& wall, std::size_t index, const Brick& brick, float delay = 0);
    /// Makes a standing brick flinch.
    void jolt(std::size_t index, Vec2 by);
    /// Swells a brick from nothing.
    void sprout(std::size_t index) { motions_[index].growth_age = 0; }

    void tick(gfx::Effects& effects);
    void draw(const gfx::Canvas& canvas, const Wall& wall, float blend) const;
    /// Only the bricks in `light`, the fainter the nearer to its rim.
    void draw_lit(const gfx::Canvas& canvas, const Wall& wall, Circle light) const;

private:
    /// Ages are in ticks, and negative while something is still to come.
    struct Motion {
        float arrival_age = long_ago;
        float growth_age = long_ago;
        float flinch_age = long_ago;
        Vec2 flinch;
    };

    struct Cracking {
        Box box;
        BrickLook look;
        float age = 0;
        bool is_blasted = false;
    };

    void draw_standing(const gfx::Canvas& canvas, const Brick& brick, const Motion& motion,
                       float blend) const;
    static void draw_cracking(const gfx::Canvas& canvas, const Cracking& brick);

    Looks looks_;
    std::vector<Motion> motions_;
    std::vector<Cracking> cracking_;
    float sheen_age_ = 0;
};

}  // namespace arcade::brick
