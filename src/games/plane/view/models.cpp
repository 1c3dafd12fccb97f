#include "games/plane/view/models.hpp"

#include "arcade/gfx/easing.hpp"
#include "arcade/lang/language.hpp"

namespace arcade::plane {
namespace {

using shooter::Blast;

constexpr std::array player_propellers{Vec2{0, -0.43F}};
constexpr std::array scout_propellers{Vec2{0, 0.43F}};
constexpr std::array fighter_propellers{Vec2{-0.23F, 0.38F}, Vec2{0.23F, 0.38F}};
constexpr std::array bomber_propellers{Vec2{-0.37F, 0.28F}, Vec2{-0.21F, 0.33F}, Vec2{0.21F, 0.33F},
                                       Vec2{0.37F, 0.28F}};

constexpr Model hero_model{"plane/player", 60, player_propellers, 34, Blast::large};
constexpr std::array<Model, enemy_kinds.size()> enemy_models{{
    {"plane/enemy-small", 38, scout_propellers, 24, Blast::small},
    {"plane/enemy-medium", 49, fighter_propellers, 20, Blast::medium},
    {"plane/enemy-large", 72, bomber_propellers, 15, Blast::large},
}};

constexpr std::array<GiftLook, gift_count> gift_looks{{
    {"plane/heart", gfx::rgb(0xff8fae), "shooter/heal"},
    {"plane/double-fire", gfx::rgb(0xffd54a), "shooter/power"},
    {"plane/shield", gfx::rgb(0x7df3ff), "shooter/shield-up"},
}};

constexpr std::array<std::string_view, 3> propeller_frames{"plane/propeller-1", "plane/propeller-2",
                                                           "plane/propeller-3"};

}  // namespace

const Model& player_model() {
    return hero_model;
}

const Model& model_of(EnemyType type) {
    return enemy_models.at(static_cast<std::size_t>(type));
}

const GiftLook& look_of(Gift gift) {
    return gift_looks.at(static_cast<std::size_t>(gift));
}

shooter::Aircraft aircraft_of(const Model& model, Vec2 centre) {
    return {.art = model.art, .centre = centre, .size = {model.size, model.size}};
}

void draw_plane(const gfx::Canvas& canvas, const Model& model, const shooter::Aircraft& craft, int ticks) {
    auto frame = static_cast<std::size_t>(ticks / 2);
    for (const Vec2 hub : model.propellers) {
        canvas.sprite(propeller_frames.at(frame++ % propeller_frames.size()),
                      point_on(craft, hub * model.size), Vec2{1, 0.25F} * model.propeller_span,
                      {.angle = craft.angle});
    }
    draw_aircraft(canvas, craft);
}

void draw_pickup(const gfx::Canvas& canvas, Gift gift, Vec2 centre, float ticks) {
    const GiftLook& look = look_of(gift);
    const float beat = 1 + 0.12F * gfx::pulse(ticks, 40);
    canvas.sprite("plane/halo", centre, {64, 64},
                  {.angle = std::fmod(ticks / 50, full_turn / 8), .tint = look.color});
    canvas.sprite(look.art, centre, pickup_size * 1.1F, {.scale = {beat, beat}});
}

void draw_enemy_chart(const gfx::Canvas& canvas, Box box) {
    Box row{box.x, box.y, box.width, box.height / enemy_kinds.size()};
    const float unit = std::min(row.height / 60, row.width / 170);
    for (const EnemyKind& kind : enemy_kinds) {
        const Model& model = model_of(kind.type);
        const Vec2 middle = row.centre();
        canvas.shape(row.grown({0, -2}), {.fill = gfx::rgb(0x2272ac), .radius = 10});
        canvas.sprite(model.art, middle - Vec2{50 * unit, 0}, Vec2{unit, unit} * (20 + 0.42F * model.size));
        for (int hit = 0; hit < kind.hit_points; ++hit) {
            canvas.sprite("plane/bullet", middle + Vec2{static_cast<float>(10 * hit - 9), 2} * unit,
                          Vec2{10, 26} * unit);
        }
        canvas.text(lang::number(kind.score), middle + Vec2{50 * unit, 0}, {.size = 24 * unit});
        row.y += row.height;
    }
}

}  // namespace arcade::plane
