#include "games/plane/view/scenery.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/shooter/view/scrolling.hpp"

namespace arcade::plane {
namespace {

using shooter::Prop;
using shooter::ScatterLayer;

constexpr float sea_speed = 0.6F;

constexpr std::array<std::string_view, 1> sea_rows{"plane/world/sea"};
constexpr std::array whitecap_props{Prop{"plane/world/whitecap", {40, 14}}};
constexpr std::array island_props{
    Prop{"plane/world/airfield", {280, 250}},   Prop{"plane/world/boat", {40, 100}},
    Prop{"plane/world/lighthouse", {170, 160}}, Prop{"plane/world/village", {250, 230}},
    Prop{"plane/world/rocks", {120, 110}},      Prop{"plane/world/atoll", {220, 200}},
    Prop{"plane/world/peak", {240, 240}},
};
constexpr std::array low_cloud_props{Prop{"plane/world/cloud-1", {120, 72}},
                                     Prop{"plane/world/cloud-2", {100, 60}},
                                     Prop{"plane/world/cloud-3", {140, 84}}};
constexpr std::array high_cloud_props{Prop{"plane/world/cloud-3", {250, 150}},
                                      Prop{"plane/world/cloud-1", {220, 132}},
                                      Prop{"plane/world/cloud-2", {270, 162}}};

constexpr shooter::TileLayer sea_layer{.rows = sea_rows, .size = {480, 400}};
constexpr ScatterLayer island_layer{.props = island_props,
                                    .spacing = 290,
                                    .from_x = 0.05F,
                                    .to_x = 0.95F,
                                    .seed = 3,
                                    .tint = gfx::rgb(0xd2e6f0)};
constexpr ScatterLayer low_cloud_layer{.props = low_cloud_props,
                                       .spacing = 330,
                                       .parallax = 1.5F,
                                       .seed = 8,
                                       .tint = gfx::white.with_alpha(0.8F)};

constexpr ScatterLayer shadows_of(ScatterLayer clouds) {
    clouds.offset = {22, 30};
    clouds.tint = gfx::rgb(0x04264a).with_alpha(0.13F);
    return clouds;
}

/// The thickest clouds keep to the edges, away from the fight.
constexpr ScatterLayer high_clouds_along(float edge, std::uint64_t seed, float offset) {
    return {.props = high_cloud_props,
            .spacing = 900,
            .parallax = 2.8F,
            .from_x = edge - 0.05F,
            .to_x = edge + 0.05F,
            .seed = seed,
            .offset = {0, offset},
            .tint = gfx::white.with_alpha(0.86F)};
}

/// Three sets that swell and fade in turn.
void draw_whitecaps(const gfx::Canvas& canvas, Vec2 field, float ticks) {
    constexpr float period = 210;
    for (const std::uint64_t set : {0U, 1U, 2U}) {
        const float time = ticks + static_cast<float>(set) * period / 3;
        const ScatterLayer layer{
            .props = whitecap_props,
            .spacing = 130,
            .seed = 20 + set,
            .offset = {5 * sine(time / period * full_turn), 43 * static_cast<float>(set)}};
        draw_layer(canvas.faded(gfx::pulse(time, period)), field, layer, ticks * sea_speed);
    }
}

}  // namespace

void draw_scenery(const gfx::Canvas& canvas, Vec2 field, float ticks) {
    const float travelled = ticks * sea_speed;
    draw_layer(canvas, field, sea_layer, travelled);
    draw_whitecaps(canvas, field, ticks);
    for (const ScatterLayer& layer : {island_layer, shadows_of(low_cloud_layer), low_cloud_layer,
                                      high_clouds_along(0, 5, -200), high_clouds_along(1, 6, -650)}) {
        draw_layer(canvas, field, layer, travelled);
    }
}

}  // namespace arcade::plane
