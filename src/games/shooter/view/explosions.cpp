#include "games/shooter/view/explosions.hpp"

#include <array>

#include "games/shooter/view/particle_art.hpp"

namespace arcade::shooter {
namespace {

struct BlastKind {
    float size;
    float ticks;
    int outbursts;  // Lesser fireballs that follow the first.
    int fragments;
    float shake;
    sound::Cue cue;
};

constexpr std::array<BlastKind, 3> blast_kinds{{
    {76, 24, 0, 4, 0, {"shooter/explode-small"}},
    {104, 28, 2, 6, 2.5F, {"shooter/explode-medium"}},
    {148, 34, 4, 9, 6, {"shooter/explode-large"}},
}};

const BlastKind& blast_kind(Blast blast) {
    return blast_kinds.at(static_cast<std::size_t>(blast));
}

gfx::Burst blast_smoke(const BlastKind& kind) {
    return {.frames = smoke_frames,
            .count = 3 + kind.outbursts,
            .size = Vec2{0.4F, 0.4F} * kind.size,
            .color = gfx::rgb(0x6f6a7c).with_alpha(0.7F),
            .life = {26, 38},
            .delay = {8, 16},
            .speed = {0.4F, 1.3F},
            .scatter = Vec2{0.4F, 0.4F} * kind.size,
            .gravity = {0, 0.05F},
            .drag = 0.04F,
            .fade_from = 1};
}

gfx::Burst blast_ring(const BlastKind& kind) {
    return {.frames = ring_frames,
            .size = Vec2{1.2F, 1.2F} * kind.size,
            .life = {12, 12},
            .fade_from = 1,
            .is_flash = true};
}

gfx::Burst blast_fireball(const BlastKind& kind) {
    return {.frames = fireball_frames,
            .size = {kind.size, kind.size},
            .life = {kind.ticks, kind.ticks},
            .fade_from = 0.85F};
}

gfx::Burst blast_outbursts(const BlastKind& kind) {
    gfx::Burst recipe = blast_fireball(blast_kind(Blast::small));
    recipe.count = kind.outbursts;
    recipe.delay = {3, 13};
    recipe.speed = {0.4F, 1};
    recipe.scatter = Vec2{0.55F, 0.55F} * kind.size;
    return recipe;
}

gfx::Burst blast_debris(const BlastKind& kind) {
    return {.frames = debris_art,
            .count = kind.fragments,
            .size = {11, 11},
            .life = {26, 42},
            .speed = {1.5F, kind.size / 24},
            .gravity = {0, 0.1F},
            .drag = 0.04F,
            .spin = 0.35F,
            .fade_from = 0.7F};
}

gfx::Burst blast_sparks(const BlastKind& kind) {
    return {.frames = spark_art,
            .count = 20,
            .size = {16, 6},
            .color = gfx::rgb(0xffd866),
            .speed = {kind.size / 36, kind.size / 13},
            .drag = 0.08F,
            .points_forward = true,
            .end_scale = 0.3F,
            .fade_from = 0.7F};
}

}  // namespace

void explode_silently(gfx::Effects& effects, Vec2 at, Blast blast) {
    const BlastKind& kind = blast_kind(blast);
    for (const auto part :
         {blast_smoke, blast_ring, blast_debris, blast_sparks, blast_fireball, blast_outbursts}) {
        effects.burst(part(kind), at);
    }
    effects.shake(kind.shake);
}

void explode(gfx::Effects& effects, sound::Cues& cues, Vec2 at, Blast blast, int semitones) {
    explode_silently(effects, at, blast);
    cues.push_back(blast_kind(blast).cue);
    cues.back().semitones = semitones;
}

void ring_of_fire(gfx::Effects& effects, Vec2 at) {
    constexpr int fireballs = 28;
    gfx::Burst recipe = blast_fireball(blast_kind(Blast::medium));
    recipe.life = {36, 36};
    recipe.speed = {15, 15};
    recipe.spread = 0;
    recipe.drag = 0.03F;
    for (int index = 0; index < fireballs; ++index) {
        recipe.heading = full_turn * static_cast<float>(index) / fireballs;
        effects.burst(recipe, at);
    }
    effects.shake(14);
}

void blow_apart(gfx::Effects& effects, sound::Cues& cues, Box hull) {
    constexpr int blasts = 6;
    ring_of_fire(effects, hull.centre());
    for (int index = 0; index < blasts; ++index) {
        const Vec2 out = direction(full_turn * static_cast<float>(index) / blasts) * 0.32F;
        explode_silently(effects, hull.centre() + Vec2{out.x * hull.width, out.y * hull.height},
                         Blast::large);
    }
    explode(effects, cues, hull.centre(), Blast::large);
    gfx::Burst wreckage = blast_debris(blast_kind(Blast::large));
    wreckage.count = 18;
    wreckage.size = {24, 24};
    wreckage.life = {44, 60};
    wreckage.speed = {5, 12};
    wreckage.scatter = hull.size() / 2;
    effects.burst(wreckage, hull.centre());
    effects.shake(16);
}

}  // namespace arcade::shooter
