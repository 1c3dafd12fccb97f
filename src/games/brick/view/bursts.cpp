#include "games/brick/view/bursts.hpp"

#include "games/brick/view/looks.hpp"

namespace arcade::brick {
namespace {

using Frames = std::array<std::string_view, 1>;

constexpr Frames spark_art{"brick/spark"};
constexpr Frames ring_art{"brick/ring"};
constexpr Frames glint_art{"brick/glint"};
constexpr Frames blast_art{"brick/blast"};

struct ShardKind {
    Frames art;
    float size;
    int count;
};

constexpr auto shard_kinds = std::to_array<ShardKind>({
    {{"brick/shard-slab"}, 19, 3},
    {{"brick/shard-wedge"}, 14, 4},
    {{"brick/shard-splinter"}, 10, 5},
});

gfx::Burst sparks(gfx::Color color, int count) {
    return {.frames = spark_art,
            .count = count,
            .size = {14, 4},
            .color = color,
            .life = {14, 28},
            .speed = {1.5F, 5},
            .gravity = {0, 0.05F},
            .drag = 0.07F,
            .points_forward = true,
            .end_scale = 0.5F,
            .blend = gfx::Blend::additive};
}

gfx::Burst shards(const ShardKind& kind, Box brick, gfx::Color color) {
    const float size = kind.size * brick.width / 60;
    return {.frames = kind.art,
            .count = kind.count,
            .size = {size, size},
            .color = color,
            .life = {30, 50},
            .speed = {0.6F, 2.8F},
            .scatter = brick.grown(-5).size(),
            .gravity = {0, 0.17F},
            .drag = 0.015F,
            .spin = 0.28F,
            .fade_from = 0.55F};
}

}  // namespace

void throw_sparks(gfx::Effects& effects, Vec2 at, Vec2 normal, gfx::Color color, int count) {
    gfx::Burst fan = sparks(color, count);
    fan.heading = angle_of(normal);
    fan.spread = 0.9F * half_turn;
    effects.burst(fan, at);
}

void spread_ring(gfx::Effects& effects, Vec2 at, gfx::Color color, float size) {
    effects.burst({.frames = ring_art,
                   .size = {size, size},
                   .color = color,
                   .life = {16, 16},
                   .start_scale = 0.2F,
                   .fade_from = 0.15F,
                   .blend = gfx::Blend::additive},
                  at);
}

void shatter(gfx::Effects& effects, Box brick, gfx::Color color) {
    for (const ShardKind& kind : shard_kinds) effects.burst(shards(kind, brick, color), brick.centre());
    effects.burst({.frames = glint_art,
                   .count = 3,
                   .size = {16, 16},
                   .color = color,
                   .life = {10, 18},
                   .delay = {0, 8},
                   .speed = {0.1F, 0.6F},
                   .scatter = brick.size(),
                   .end_scale = 0.1F,
                   .fade_from = 1},
                  brick.centre());
}

void crumble(gfx::Effects& effects, Box brick, gfx::Color color) {
    effects.burst(shards(shard_kinds.front(), brick, color), brick.centre());
}

void explode(gfx::Effects& effects, Vec2 at, float delay) {
    effects.burst({.frames = blast_art,
                   .size = {104, 78},
                   .life = {14, 14},
                   .delay = {delay, delay},
                   .start_scale = 0.4F,
                   .fade_from = 0.3F},
                  at);
    gfx::Burst embers = sparks(neon::gold, 6);
    embers.delay = {delay, delay};
    effects.burst(embers, at);
}

void erupt(gfx::Effects& effects, Vec2 at) {
    for (const gfx::Color color : {neon::alarm, brick_looks.front().light}) {
        gfx::Burst fountain = sparks(color, 22);
        fountain.size = {20, 6};
        fountain.life = {26, 48};
        fountain.speed = {3, 11};
        fountain.heading = -quarter_turn;
        fountain.spread = 1.1F * quarter_turn;
        fountain.gravity = {0, 0.14F};
        fountain.drag = 0.04F;
        effects.burst(fountain, at);
    }
    spread_ring(effects, at, neon::alarm, 170);
}

void set_off_firework(gfx::Effects& effects, Vec2 at, gfx::Color color, float delay) {
    gfx::Burst star = sparks(color, 26);
    star.size = {20, 6};
    star.life = {28, 42};
    star.delay = {delay, delay};
    effects.burst(star, at);
}

}  // namespace arcade::brick
