#include "games/plane/view/models.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::plane {
namespace {

using shooter::Blast;

constexpr std::array player_propellers{Vec2{0, -0.43F}};
constexpr std::array scout_propellers{Vec2{0, 0.43F}};
constexpr std::array fighter_propellers{Vec2{-0.23F, 0.38F}, Vec2{0.23F, 0.38F}};
constexpr std::array bomber_propellers{Vec2{-0.37F, 0.28F}, Vec2{-0.21F, 0.33F}, Vec2{0.21F, 0.33F},
                                       Vec2{0.37F, 0.28F}};

constexpr Model player_look{"plane/player", {60, 60}, {player_propellers, 0.57F}, Blast::large};
constexpr std::array<Model, enemy_kinds.size()> enemy_models{{
    {"plane/enemy-small", {40, 40}, {scout_propellers, 0.63F}, Blast::small},
    {"plane/enemy-medium", {49, 49}, {fighter_propellers, 0.41F}, Blast::medium},
    {"plane/enemy-large", {72, 72}, {bomber_propellers, 0.21F}, Blast::large},
}};

constexpr std::array<GiftLook, gift_count> gift_looks{{
    {"plane/heart", gfx::rgb(0xff8fae), "shooter/heal", "plane.legend.heart"},
    {"plane/double-fire", gfx::rgb(0xffd54a), "shooter/power", "plane.legend.double-fire"},
    {"plane/shield", gfx::rgb(0x7df3ff), "shooter/shield-up", "plane.legend.shield"},
}};

constexpr std::array<std::string_view, 3> propeller_frames{"plane/propeller-1", "plane/propeller-2",
                                                           "plane/propeller-3"};

}  // namespace

const Model& player_model() {
    return player_look;
}

const Model& model_of(EnemyType type) {
    return enemy_models.at(static_cast<std::size_t>(type));
}

const GiftLook& look_of(Gift gift) {
    return gift_looks.at(static_cast<std::size_t>(gift));
}

game::Timer timer_of(Gift gift, int ticks_left) {
    return {look_of(gift).art, static_cast<float>(ticks_left) / gift_ticks};
}

shooter::Aircraft aircraft_of(const Model& model, Vec2 centre) {
    return {.art = model.art, .centre = centre, .size = model.size};
}

void draw_plane(const gfx::Canvas& canvas, const Propellers& propellers, const shooter::Aircraft& craft,
                int ticks) {
    auto frame = static_cast<std::size_t>(ticks / 2);
    for (const Vec2 hub : propellers.hubs) {
        canvas.sprite(propeller_frames.at(frame++ % propeller_frames.size()),
                      point_on(craft, hub * craft.size.x), Vec2{1, 0.25F} * (propellers.span * craft.size.x),
                      {.angle = craft.angle});
    }
    draw_aircraft(canvas, craft);
}

void draw_pickup(const gfx::Canvas& canvas, const GiftLook& look, Box box, float ticks) {
    const float beat = 1 + 0.12F * gfx::pulse(ticks, 40);
    canvas.sprite("plane/halo", box.centre(), box.size() * 2.15F,
                  {.angle = std::fmod(ticks / 50, full_turn / 8), .tint = look.color});
    canvas.sprite(look.art, box.centre(), box.size() * 1.1F, {.scale = {beat, beat}});
}

}  // namespace arcade::plane
