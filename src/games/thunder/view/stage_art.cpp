#include "games/thunder/view/stage_art.hpp"

#include "games/shooter/view/danger.hpp"
#include "games/thunder/rules/field.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder {
namespace {

using shooter::Preloader;

void add_boss(Preloader& preloader, std::string_view form) {
    const EnemyLook& look = look_of_boss(form);
    preloader.add_craft({look.art, look.size}, look.parts);
    preloader.add_parts(look.parts_beneath);
    preloader.add({"shooter/shield", look.shield_size()});
    if (look.floats) preloader.add({wake_art, look.wake_size()});
}

void add_scenery(Preloader& preloader, const Scenery& scenery, float travelled) {
    for (auto row = static_cast<std::size_t>(travelled / map_row_size.y); row < scenery.route.size(); ++row) {
        const float passed_at = static_cast<float>(row + 1) * map_row_size.y / scroll_speed;
        preloader.add({scenery.route[row], map_row_size}, {}, static_cast<int>(passed_at));
    }
    for (const std::string_view row : scenery.arena) preloader.add({row, map_row_size});
    for (const shooter::ScatterLayer& layer : scenery.sky) preloader.add(layer);
}

}  // namespace

void add_stage(Preloader& preloader, const Stage& stage, int tick) {
    add_scenery(preloader, scenery_of(stage.id), static_cast<float>(tick) * scroll_speed);
    preloader.add(shooter::danger_edge(field_box.size()));
    for (const Wave& wave : stage.waves) {
        const EnemyLook& look = look_of(wave.type);
        if (wave.tick >= tick) preloader.add_craft({look.art, look.size}, look.parts);
    }
    for (const Encounter& encounter : stage.encounters) {
        // The last boss stays until it is beaten.
        if (encounter.tick < tick && &encounter != &stage.encounters.back()) continue;
        add_boss(preloader, encounter.boss->id);
        for (const BossPhase& phase : encounter.boss->phases) {
            if (!phase.form) continue;
            add_boss(preloader, phase.form->id);
            preloader.add({"thunder/void", field_box.size()});
        }
    }
}

}  // namespace arcade::thunder
