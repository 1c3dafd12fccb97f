#include "games/fruit/view/chart.hpp"

#include "arcade/core/angle.hpp"
#include "games/fruit/view/portrait.hpp"

namespace arcade::fruit {
namespace {

/// 0 for the first level, 1 for `last`.
float share_of(int level, int last) {
    return static_cast<float>(level - 1) / static_cast<float>(std::max(last - 1, 1));
}

void draw_chart_entry(const gfx::Canvas& canvas, Circle place, int level, const Rules& rules) {
    if (level == rules.highest_level()) canvas.disc({place.centre, place.radius * 1.2F}, gfx::rgb(0xfff3c4));
    draw_fruit(canvas, level, {.shape = place});
}

}  // namespace

void draw_chart_ring(const gfx::Canvas& canvas, Box box, const Rules& rules) {
    const float side = std::min(box.width, box.height);
    const int levels = rules.ladder().levels;
    canvas.sprite("fruit/chart-ring", box.centre(), {side, side});
    for (int level = 1; level <= levels; ++level) {
        const float share = share_of(level, levels);
        // Later fruit are larger, so they take more of the ring.
        const float angle = full_turn * (0.03F + share * (0.62F + 0.22F * share)) - quarter_turn;
        const Circle place{box.centre() + direction(angle) * side * 0.38F, side * mix(0.058F, 0.112F, share)};
        draw_chart_entry(canvas, place, level, rules);
    }
    if (rules.highest_level() == 0) return;
    draw_fruit(canvas, rules.highest_level(),
               {.shape = {box.centre(), side * 0.15F}, .expression = Expression::grin});
}

void draw_chart_row(const gfx::Canvas& canvas, Box box, const Rules& rules) {
    const int levels = rules.ladder().levels;
    const float step = box.width / static_cast<float>(levels - 1);
    for (int level = 1; level <= levels; ++level) {
        const float share = share_of(level, levels);
        const Vec2 at{box.x + box.width * share, box.centre().y};
        if (level < levels) canvas.sprite("fruit/chart-arrow", at + Vec2{step / 2, 0}, {6, 9});
        draw_chart_entry(canvas, {at, box.height * mix(0.36F, 0.5F, share)}, level, rules);
    }
}

void draw_next_fruit(const gfx::Canvas& canvas, Box box, const Rules& rules) {
    const int level = rules.dropper().next();
    const float radius =
        std::min(box.width, box.height) * mix(0.32F, 0.46F, share_of(level, rules.ladder().highest_drop));
    draw_fruit(canvas, level, {.shape = {box.centre() + Vec2{0, radius / 12}, radius}});
}

}  // namespace arcade::fruit
