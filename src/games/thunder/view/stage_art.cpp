#include "games/thunder/view/stage_art.hpp"

#include "games/shooter/view/danger.hpp"
#include "games/thunder/rules/field.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder {
namespace {

using shooter::Wardrobe;

void add_boss(Wardrobe& wardrobe, std::string_view form) {
    const EnemyLook& look = look_of_boss(form);
    wardrobe.add_craft({look.art, look.size}, look.parts);
    wardrobe.add_parts(look.parts_beneath);
    wardrobe.add({"shooter/shield", look.shield_size()});
    if (look.floats) wardrobe.add({wake_art, look.wake_size()});
}

void add_scenery(Wardrobe& wardrobe, const Scenery& scenery, float travelled) {
    for (auto row = static_cast<std::size_t>(travelled / map_row_size.y); row < scenery.route.size(); ++row) {
        const float passed_at = static_cast<float>(row + 1) * map_row_size.y / scroll_speed;
        wardrobe.add({scenery.route[row], map_row_size}, {}, static_cast<int>(passed_at));
    }
    for (const std::string_view row : scenery.arena) wardrobe.add({row, map_row_size});
    for (const shooter::ScatterLayer& layer : scenery.sky) wardrobe.add(layer);
}

}  // namespace

void add_stage(Wardrobe& wardrobe, const Stage& stage, int tick) {
    add_scenery(wardrobe, scenery_of(stage.id), static_cast<float>(tick) * scroll_speed);
    wardrobe.add(shooter::danger_edge(field_box.size()));
    for (const Wave& wave : stage.waves) {
        const EnemyLook& look = look_of(wave.type);
        if (wave.tick >= tick) wardrobe.add_craft({look.art, look.size}, look.parts);
    }
    for (const Encounter& encounter : stage.encounters) {
        if (encounter.tick < tick) continue;
        add_boss(wardrobe, encounter.boss->id);
        for (const BossPhase& phase : encounter.boss->phases) {
            if (!phase.form) continue;
            add_boss(wardrobe, phase.form->id);
            wardrobe.add({"thunder/void", field_box.size()});
        }
    }
}

}  // namespace arcade::thunder
