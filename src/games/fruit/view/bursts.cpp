#include "games/fruit/view/bursts.hpp"

#include <array>

namespace arcade::fruit {
namespace {

constexpr std::array<std::string_view, 1> droplet_art{"fruit/effects/droplet"};
constexpr std::array<std::string_view, 1> star_art{"fruit/effects/star"};
constexpr std::array<std::string_view, 1> confetti_art{"fruit/effects/confetti"};

/// Bursts from `count` places round the rim, outward, so that the fruit itself stays in view.
void burst_from_rim(gfx::Effects& effects, gfx::Burst recipe, Circle fruit, int count) {
    const float first = effects.random().between(0, full_turn);
    for (int place = 0; place < count; ++place) {
        recipe.heading = first + full_turn * static_cast<float>(place) / static_cast<float>(count);
        effects.burst(recipe, fruit.centre + direction(recipe.heading) * fruit.radius * 0.85F);
    }
}

}  // namespace

void splash_juice(gfx::Effects& effects, Circle fruit, gfx::Color juice) {
    const float speed = 4.5F + fruit.radius / 22;
    const int count = 5 + static_cast<int>(fruit.radius / 14);
    gfx::Burst spray{.frames = droplet_art,
                     .size = fruit.radius < 60 ? Vec2{24, 15} : Vec2{36, 22},
                     .color = juice,
                     .life = {20, 32},
                     .speed = {speed * 0.6F, speed},
                     .spread = 0.5F,
                     .gravity = {0, 0.3F},
                     .drag = 0.06F,
                     .points_forward = true,
                     .end_scale = 0.3F,
                     .fade_from = 1};
    burst_from_rim(effects, spray, fruit, count);
    spray.frames = {};
    spray.size = {9, 9};
    spray.points_forward = false;
    spray.speed = {speed * 0.3F, speed * 1.3F};
    burst_from_rim(effects, spray, fruit, count + 3);
}

void raise_dust(gfx::Effects& effects, Circle fruit) {
    for (const float heading : {-0.25F, half_turn + 0.25F}) {
        effects.burst({.count = 3,
                       .size = {13, 13},
                       .color = gfx::rgb(0xfffaf0),
                       .life = {12, 20},
                       .speed = {2, 3 + fruit.radius / 16},
                       .heading = heading,
                       .spread = 0.5F,
                       .drag = 0.1F,
                       .end_scale = 0.2F,
                       .fade_from = 1},
                      fruit.centre + Vec2{0, fruit.radius - 4});
    }
}

void sparkle(gfx::Effects& effects, Circle fruit) {
    burst_from_rim(effects,
                   {.frames = star_art,
                    .size = {26, 26},
                    .life = {22, 38},
                    .delay = {0, 8},
                    .speed = {1, 3},
                    .spread = 0.8F,
                    .drag = 0.06F,
                    .end_scale = 0.1F,
                    .fade_from = 1,
                    .is_flash = true},
                   fruit, 3 + static_cast<int>(fruit.radius / 25));
}

void throw_confetti(gfx::Effects& effects, Vec2 from, gfx::Color color) {
    effects.burst({.frames = confetti_art,
                   .count = 12,
                   .size = {16, 10},
                   .color = color,
                   .life = {80, 130},
                   .delay = {0, 24},
                   .speed = {14, 34},
                   .heading = -quarter_turn,
                   .spread = 1.5F,
                   .gravity = {0, 0.17F},
                   .drag = 0.04F,
                   .spin = 0.25F,
                   .fade_from = 0.85F},
                  from);
}

}  // namespace arcade::fruit
