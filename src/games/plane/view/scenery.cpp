#include "games/plane/view/scenery.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/shooter/rules/table.hpp"
#include "games/shooter/view/scrolling.hpp"

namespace arcade::plane {
namespace {

using shooter::Prop;
using shooter::ScatterLayer;

constexpr float sea_speed = 0.6F;
constexpr Vec2 sea_tile{480, 400};

constexpr std::array whitecap_props{Prop{"plane/world/whitecap", {40, 14}}};
constexpr std::array island_props{
    Prop{"plane/world/airfield", {280, 250}},   Prop{"plane/world/boat", {22, 55}},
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

constexpr std::array ice_props{Prop{"plane/world/iceberg", {220, 209}}, Prop{"plane/world/floes", {170, 162}},
                               Prop{"plane/world/boat", {22, 55}}, Prop{"plane/world/iceberg", {130, 124}},
                               Prop{"plane/world/floes", {240, 228}}};

struct ClimateLook {
    std::string_view sea;
    std::span<const Prop> land;
    gfx::Color land_tint;
    gfx::Color cloud_tint;
};

/// In the order of `Climate`.
constexpr std::array<ClimateLook, climate_count> climate_looks{{
    {"plane/world/sea", island_props, gfx::rgb(0xb4d4ec), gfx::white},
    {"plane/world/lagoon", island_props, gfx::rgb(0xbce4dc), gfx::rgb(0xfffdf0)},
    {"plane/world/sunset", island_props, gfx::rgb(0xf0c0a8), gfx::rgb(0xffd6b0)},
    {"plane/world/night", island_props, gfx::rgb(0x5470a8), gfx::rgb(0x7488c4)},
    {"plane/world/polar", ice_props, gfx::rgb(0xc4d8e8), gfx::rgb(0xdce6f4)},
}};

constexpr ScatterLayer shadows_of(ScatterLayer clouds) {
    clouds.offset = {22, 30};
    clouds.tint = gfx::rgb(0x04264a).with_alpha(0.13F);
    return clouds;
}

/// The thickest clouds keep to the edges, away from the fight.
constexpr ScatterLayer high_clouds_along(float edge, std::uint64_t seed, float offset, gfx::Color tint) {
    return {.props = high_cloud_props,
            .spacing = 900,
            .parallax = 2.8F,
            .from_x = edge - 0.05F,
            .to_x = edge + 0.05F,
            .seed = seed,
            .offset = {0, offset},
            .tint = tint.with_alpha(0.62F)};
}

/// From the lowest up.
std::array<ScatterLayer, 5> layers_of(const ClimateLook& look) {
    const ScatterLayer land{.props = look.land,
                            .spacing = 290,
                            .from_x = 0.05F,
                            .to_x = 0.95F,
                            .seed = 3,
                            .tint = look.land_tint};
    const ScatterLayer low_clouds{.props = low_cloud_props,
                                  .spacing = 330,
                                  .parallax = 1.5F,
                                  .seed = 8,
                                  .tint = look.cloud_tint.with_alpha(0.5F)};
    return {land, shadows_of(low_clouds), low_clouds, high_clouds_along(0, 5, -200, look.cloud_tint),
            high_clouds_along(1, 6, -650, look.cloud_tint)};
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

void draw_scenery(const gfx::Canvas& canvas, Vec2 field, float ticks, Climate climate) {
    const ClimateLook& look = shooter::row_of(climate_looks, climate);
    const float travelled = ticks * sea_speed;
    draw_layer(canvas, field, shooter::TileLayer{.rows = {&look.sea, 1}, .size = sea_tile}, travelled);
    draw_whitecaps(canvas, field, ticks);
    for (const ScatterLayer& layer : layers_of(look)) draw_layer(canvas, field, layer, travelled);
}

void draw_front(const gfx::Canvas& canvas, Vec2 field, float ticks, const Front& front) {
    const float line = mix(-100.F, field.y + 100, front.passed);
    const float split = std::clamp(line, 0.F, field.y);
    draw_scenery(canvas.clipped({0, split, field.x, field.y - split}), field, ticks, front.before);
    draw_scenery(canvas.clipped({0, 0, field.x, split}), field, ticks, front.after);
    const gfx::Canvas bank = canvas.shifted({0, line});
    for (std::size_t index = 0; index < 6; ++index) {
        const Prop& cloud = high_cloud_props.at(index % high_cloud_props.size());
        bank.sprite(cloud.art, {field.x * static_cast<float>(index) / 5, index % 2 == 0 ? -16.F : 14.F},
                    cloud.size, {.tint = shooter::row_of(climate_looks, front.after).cloud_tint});
    }
}

void add_scenery(shooter::Preloader& preloader) {
    for (const ClimateLook& look : climate_looks) {
        preloader.add({look.sea, sea_tile});
        for (const ScatterLayer& layer : layers_of(look)) preloader.add(layer);
    }
}

}  // namespace arcade::plane
