#include "games/brick/view/thumbnail.hpp"

#include "games/brick/rules/brick_kinds.hpp"
#include "games/brick/view/level_looks.hpp"

namespace arcade::brick {

void draw_thumbnail(const gfx::Canvas& canvas, Box box, const Level& level, const World& world) {
    canvas.picture(world.art, box, gfx::Fit::cover);
    const gfx::Canvas inside = canvas.inside(box, thumbnail_shape);
    for (std::size_t cell = 0; cell < Level::cells; ++cell) {
        const Brick brick = brick_for(level.bricks.at(cell), Level::box_of(cell));
        if (!brick.stands) continue;
        const std::string_view art = level_look_of(brick).art;
        art.empty() ? inside.fill(brick.box, gfx::white.with_alpha(0.1F)) : inside.picture(art, brick.box);
    }
}

}  // namespace arcade::brick
