#include "games/fruit/view/chart.hpp"

#include "arcade/core/angle.hpp"

namespace arcade::fruit {
namespace {

/// 0 for the first level, 1 for `last`.
float share_of(int level, int last) {
    return static_cast<float>(level - 1) / static_cast<float>(std::max(last - 1, 1));
}

void draw_chart_entry(const gfx::Canvas& canvas, Circle place, int level, const Rules& rules,
                      const LevelPortraits& portraits) {
    if (level == rules.highest_level()) canvas.disc({place.centre, place.radius * 1.2F}, gfx::rgb(0xfff3c4));
    draw_portrait(canvas, portraits.of(level), {.shape = place});
}

}  // namespace

float size_share(int level, int last, const Ladder& ladder) {
    return ladder.shrinks() ? 1 - share_of(level, last) : share_of(level, last);
}

void draw_chart_ring(const gfx::Canvas& canvas, Box box, const Rules& rules,
                     const LevelPortraits& portraits) {
    const float side = std::min(box.width, box.height);
    const int levels = rules.ladder().levels;
    canvas.sprite("fruit/chart-ring", box.centre(), {side, side});
    for (int level = 1; level <= levels; ++level) {
        const float share = size_share(level, levels, rules.ladder());
        // Larger fruit take more of the ring.
        const float along = 0.03F + share * (0.62F + 0.22F * share);
        const float angle = full_turn * (rules.ladder().shrinks() ? 0.94F - along : along) - quarter_turn;
        const Circle place{box.centre() + direction(angle) * side * 0.38F, side * mix(0.058F, 0.112F, share)};
        draw_chart_entry(canvas, place, level, rules, portraits);
    }
    if (rules.highest_level() == 0) return;
    draw_portrait(canvas, portraits.of(rules.highest_level()),
                  {.shape = {box.centre(), side * 0.15F}, .expression = Expression::grin});
}

void draw_chart_row(const gfx::Canvas& canvas, Box box, const Rules& rules, const LevelPortraits& portraits) {
    const int levels = rules.ladder().levels;
    const float step = box.width / static_cast<float>(levels - 1);
    for (int level = 1; level <= levels; ++level) {
        const float share = share_of(level, levels);
        const Vec2 at{box.x + box.width * share, box.centre().y};
        if (level < levels) canvas.sprite("fruit/chart-arrow", at + Vec2{step / 2, 0}, {6, 9});
        draw_chart_entry(canvas,
                         {at, box.height * mix(0.4F, 0.52F, size_share(level, levels, rules.ladder()))},
                         level, rules, portraits);
    }
}

void draw_goal(const gfx::Canvas& canvas, Box box, const Rules& rules, const LevelPortraits& portraits) {
    const float radius = std::min(box.width, box.height) * 0.42F;
    draw_portrait(canvas, portraits.of(rules.ladder().levels),
                  {.shape = {box.centre() + Vec2{0, radius / 7}, radius}});
}

}  // namespace arcade::fruit
