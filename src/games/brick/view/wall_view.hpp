#pragma once

#include <vector>

#include "arcade/gfx/effects.hpp"
#include "games/brick/rules/wall.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// Draws a wall's bricks as they arrive, shine, flinch, crack and shatter.
class WallView {
public:
    explicit WallView(const Wall& wall);

    /// Drops the bricks into place, one after another.
    void cascade();
    /// Cracks a brick that has just been broken, and sends a shock through those round it.
    void strike(std::size_t index);

    void tick(gfx::Effects& effects);
    void draw(const gfx::Canvas& canvas, float blend) const;

private:
    /// Ages are in ticks, and negative while something is still to come.
    struct Motion {
        float arrival_age = long_ago;
        float crack_age = long_ago;
        float flinch_age = long_ago;
        Vec2 flinch;
    };

    void draw_standing(const gfx::Canvas& canvas, const Brick& brick, const Motion& motion,
                       float blend) const;
    static void draw_cracking(const gfx::Canvas& canvas, const Brick& brick, float age);

    const Wall& wall_;
    std::vector<Motion> motions_;
    float sheen_age_ = 0;
};

}  // namespace arcade::brick
