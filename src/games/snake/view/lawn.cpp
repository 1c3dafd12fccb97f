#include "games/snake/view/lawn.hpp"

#include <array>

#include "arcade/core/random.hpp"
#include "arcade/gfx/easing.hpp"
#include "games/snake/view/skin.hpp"
#include "games/snake/view/track.hpp"

namespace arcade::snake {
namespace {

/// It flies a slow figure that takes it out over the hedge and back.
struct Butterfly {
    Vec2 rates;  ///< Radians a tick, along each axis.
    float phase = 0;
    gfx::Color color;
};

constexpr std::array butterflies{Butterfly{{0.0013F, 0.0021F}, 0.7F, gfx::white},
                                 Butterfly{{0.0017F, 0.0011F}, 3.9F, gfx::rgb(0xfff3a8)}};

Vec2 flight(const Butterfly& butterfly, Box area, float time) {
    const Vec2 figure{area.width * sine(butterfly.phase + time * butterfly.rates.x),
                      area.height * cosine(3 * butterfly.phase + time * butterfly.rates.y)};
    return area.centre() + figure * 0.56F + direction(time * 0.04F + butterfly.phase) * 7;
}

/// Each pair has its own sign and colour.
constexpr std::array<std::string_view, 4> portal_art{"snake/portals/circle", "snake/portals/triangle",
                                                     "snake/portals/cross", "snake/portals/square"};

void draw_turf(const gfx::Canvas& canvas, Board board, std::string_view art) {
    constexpr Board patch{6, 4};
    for (int y = 0; y < board.rows; y += patch.rows) {
        for (int x = 0; x < board.columns; x += patch.columns) {
            canvas.picture(art,
                           Box::of_size(patch.size() * cell_size).moved(place_of({x, y}) - cell_box / 2));
        }
    }
}

void draw_open_edges(const gfx::Canvas& canvas, const Terrain& terrain, std::string_view art) {
    for (std::size_t index = 0; index < terrain.board().area(); ++index) {
        const Cell cell = terrain.board().cell_at(index);
        for (const Direction way : directions) {
            if (terrain.board().contains(cell + way) || !terrain.is_grass(cell)) continue;
            canvas.sprite(art, place_of(cell) + unit(way) * 9, {16, 16}, {.angle = angle_of(unit(way))});
        }
    }
}

/// Calls `draw` with the place of each cell of that ground, and a number that looks random.
template <class Draw>
void for_each_cell_of(const Terrain& terrain, Ground ground, Draw draw) {
    for (int y = 0; y < terrain.board().rows; ++y) {
        for (int x = 0; x < terrain.board().columns; ++x) {
            if (terrain.at({x, y}) == ground)
                draw(place_of({x, y}), scrambled(terrain.board().index_of({x, y})));
        }
    }
}

}  // namespace

void draw_lawn(const gfx::Canvas& canvas, const Terrain& terrain, const Season& season) {
    const Box area = Box::of_size(terrain.board().size() * cell_size);
    draw_turf(canvas, terrain.board(), season.turf);
    canvas.picture(terrain.wraps() ? season.meadow : season.lawn, area);
    if (terrain.wraps()) draw_open_edges(canvas, terrain, season.open_edge);
    for_each_cell_of(terrain, Ground::hedge,
                     [&](Vec2 at, std::uint64_t) { canvas.sprite(season.hedge_base, at, {48, 48}); });
    for_each_cell_of(terrain, Ground::hedge, [&](Vec2 at, std::uint64_t look) {
        canvas.sprite(season.hedges.at(look % 7 % season.hedges.size()), at, {40, 40});
    });
    for_each_cell_of(terrain, Ground::stone,
                     [&](Vec2 at, std::uint64_t) { canvas.sprite("snake/stone", at, {40, 40}); });
}

void draw_portals(const gfx::Canvas& canvas, const Terrain& terrain) {
    for (std::size_t pair = 0; const auto& [one, other] : terrain.portals()) {
        for (const Cell end : {one, other}) canvas.sprite(portal_art.at(pair), place_of(end), {48, 48});
        ++pair;
    }
}

void draw_night(const gfx::Canvas& canvas, Box area, Vec2 lamp) {
    // The pool's frame keeps to whole cells, so that the dark round it is redrawn only once a step.
    constexpr gfx::Color night =
        gfx::rgb(0x0a0f26).with_alpha(0.92F);  // As in the corners of the lamp's art.
    const Vec2 centre =
        place_of({static_cast<int>(lamp.x / cell_size), static_cast<int>(lamp.y / cell_size)});
    const Box pool = Box::around(centre, cell_box * 13);
    const Box all = area.grown(8 * cell_size);
    canvas.fill({all.x, all.y, all.width, pool.y - all.y}, night);
    canvas.fill({all.x, pool.bottom(), all.width, all.bottom() - pool.bottom()}, night);
    canvas.fill({all.x, pool.y, pool.x - all.x, pool.height}, night);
    canvas.fill({pool.right(), pool.y, all.right() - pool.right(), pool.height}, night);
    canvas.clipped(pool).sprite("snake/lamp", lamp, cell_box * 15);
}

void draw_plan(const gfx::Canvas& canvas, Box box, const Setup& setup, const Season& season) {
    const gfx::Canvas plan = canvas.inside(box, setup.board.size());
    const auto paint = [&plan](Cell cell, gfx::Color color) {
        plan.fill(Box::around(cell.centre(), {1, 1}), color);
    };
    canvas.fill(box, setup.twists.has(Twist::darkness) ? gfx::rgb(0x56789a) : season.ground_color);
    for (const Cell cell : setup.hedges) paint(cell, season.hedge_color);
    for (const Cell cell : setup.body) paint(cell, skins.front().shade);
    for (std::size_t pair = 0; const auto& [one, other] : setup.portals) {
        for (const Cell end : {one, other}) plan.sprite(portal_art.at(pair), end.centre(), {2, 2});
        ++pair;
    }
}

void draw_butterflies(const gfx::Canvas& canvas, Box area, float time) {
    if (canvas.calm()) return;
    for (const Butterfly& butterfly : butterflies) {
        const Vec2 at = flight(butterfly, area, time);
        gfx::Style style{.angle = angle_of(flight(butterfly, area, time + 20) - at),
                         .scale = {1, mix(0.4F, 1.F, gfx::pulse(time, 16))},
                         .tint = gfx::black.with_alpha(0.12F)};
        canvas.sprite("snake/butterfly", at + Vec2{5, 9}, {16, 16}, style);
        style.tint = butterfly.color;
        canvas.sprite("snake/butterfly", at, {16, 16}, style);
    }
}

}  // namespace arcade::snake
