#include "games/plane/view/arcade/looks.hpp"

namespace arcade::plane::arcade_mode {
namespace {

using shooter::Blast;
using shooter::Motion;
using shooter::Part;

/// A whole share of a turn, so that a spinning part needs few pictures.
constexpr float spin = full_turn / 16;

constexpr Part turret_at(Vec2 offset, float size = 46) {
    return {"plane/parts/turret", {size, size}, offset, Motion::aims};
}

constexpr Part core_at(float y) {
    return {"plane/parts/core", {44, 44}, {0, y}, Motion::throbs};
}

constexpr Part hatch_at(float y, float width) {
    return {"plane/parts/shutter", {width, 48}, {width / 2 - 1, y}, Motion::opens, 0.42F * width};
}

constexpr std::array nose_hub{Vec2{0, 0.45F}};
constexpr std::array blimp_hubs{Vec2{-0.36F, 0.18F}, Vec2{0.36F, 0.18F}};
constexpr std::array albatross_hubs{Vec2{-0.26F, 0.153F}, Vec2{-0.14F, 0.16F}, Vec2{0.14F, 0.16F},
                                    Vec2{0.26F, 0.153F}};

constexpr std::array gyro_parts{Part{"plane/parts/rotor", {68, 68}, {}, Motion::spins, spin}};
constexpr std::array blimp_parts{turret_at({}, 44)};
constexpr std::array albatross_parts{turret_at({112, 4}), turret_at({0, 66}, 34), hatch_at(4, 18)};
constexpr std::array leviathan_parts{Part{"plane/parts/rotor", {68, 68}, {114, 0}, Motion::spins, spin},
                                     turret_at({72, -30}, 52), turret_at({72, 52}, 52), core_at(0),
                                     hatch_at(0, 25)};
constexpr std::array manta_parts{Part{"plane/parts/fan", {46, 46}, {84, -4}, Motion::spins, spin / 2},
                                 turret_at({136, -14}, 42), core_at(8), hatch_at(8, 25)};

/// In the order of `boss_kinds()`.
constexpr auto boss_models = std::to_array<Model>({
    {"plane/bosses/albatross", {300, 190}, {albatross_hubs, 0.14F}, Blast::large, albatross_parts},
    {"plane/bosses/leviathan", {250, 230}, {}, Blast::large, leviathan_parts},
    {"plane/bosses/manta", {320, 180}, {}, Blast::large, manta_parts},
});

constexpr std::array<WeaponLook, weapon_kinds.size()> weapon_looks{{
    {{"plane/weapons/normal", gfx::rgb(0xffb060), "shooter/power", "plane.weapon.normal"}, "plane/shot"},
    {{"plane/weapons/laser", gfx::rgb(0x7de8ff), "shooter/power", "plane.weapon.laser"}, "plane/laser"},
    {{"plane/weapons/homing", gfx::rgb(0xd0a8ff), "shooter/power", "plane.weapon.homing"}, "plane/missile"},
    {{"plane/weapons/spread", gfx::rgb(0x8dff9a), "shooter/power", "plane.weapon.spread"},
     "plane/double-shot"},
}};

constexpr GiftLook power_look{"plane/prizes/power", gfx::rgb(0xa8ccff), "plane/power-up",
                              "plane.legend.power"};
constexpr GiftLook bomb_look{"plane/prizes/bomb", gfx::rgb(0xffd54a), "plane/bomb", "plane.bomb"};
constexpr GiftLook medal_look{"plane/prizes/medal", score_gold, "shooter/pickup", "plane.medal"};

}  // namespace

const Model& model_of(EnemyType type) {
    static const auto models = [] {
        auto all = std::to_array<Model>({
            plane::model_of(plane::EnemyType::small),
            {"plane/enemies/biplane", {}, {nose_hub, 0.55F}, Blast::small},
            plane::model_of(plane::EnemyType::medium),
            {"plane/enemies/diver", {}, {nose_hub, 0.5F}, Blast::small},
            {"plane/enemies/gyro", {}, {}, Blast::medium, gyro_parts},
            plane::model_of(plane::EnemyType::large),
            {"plane/enemies/blimp", {}, {blimp_hubs, 0.24F}, Blast::large, blimp_parts},
            {"plane/enemies/courier", {}, {nose_hub, 0.5F}, Blast::medium},
        });
        for (std::size_t index = 0; index < all.size(); ++index)
            all.at(index).size = Vec2{1, 1} * enemy_kinds()[index].size;
        return all;
    }();
    return row_of(models, type);
}

const Model& model_of(const BossKind& kind) {
    return row_of(boss_models, &kind - boss_kinds().data());
}

const WeaponLook& weapon_look(Weapon weapon) {
    return row_of(weapon_looks, weapon);
}

const GiftLook& pickup_look(const Pickup& pickup) {
    switch (pickup.prize) {
        case Prize::crate: return weapon_look(pickup.weapon()).crate;
        case Prize::power: return power_look;
        case Prize::heart: return look_of(Gift::heart);
        case Prize::shield: return look_of(Gift::shield);
        case Prize::bomb: return bomb_look;
        case Prize::medal: break;
    }
    return medal_look;
}

void add_enemies(shooter::Preloader& preloader) {
    const auto add = [&](const Model& model) { preloader.add_craft({model.art, model.size}, model.parts); };
    for (std::size_t index = 0; index < enemy_kinds().size(); ++index)
        add(model_of(static_cast<EnemyType>(index)));
    std::ranges::for_each(boss_models, add);
}

}  // namespace arcade::plane::arcade_mode
