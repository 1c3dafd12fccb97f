#include "games/thunder/view/stage_art.hpp"

#include <algorithm>

#include "games/thunder/rules/field.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder {
namespace {

void add_piece(std::vector<shooter::Prop>& pieces, std::string_view art, Vec2 size) {
    const auto is_same = [&](const shooter::Prop& piece) { return piece.art == art && piece.size == size; };
    if (std::ranges::none_of(pieces, is_same)) pieces.push_back({art, size});
}

void add_look(std::vector<shooter::Prop>& pieces, const EnemyLook& look) {
    add_piece(pieces, look.art, look.size);
    for (const Part& part : look.parts) add_piece(pieces, part.art, part.size);
    for (const Part& part : look.parts_beneath) add_piece(pieces, part.art, part.size);
}

void add_boss(std::vector<shooter::Prop>& pieces, std::string_view form) {
    add_look(pieces, look_of_boss(form));
    add_piece(pieces, "shooter/shield", look_of_boss(form).shield_size());
}

void add_scenery(std::vector<shooter::Prop>& pieces, const Scenery& scenery, float travelled) {
    for (auto row = static_cast<std::size_t>(travelled / map_row_size.y); row < scenery.route.size(); ++row)
        add_piece(pieces, scenery.route[row], map_row_size);
    for (const std::string_view row : scenery.arena) add_piece(pieces, row, map_row_size);
    for (const shooter::ScatterLayer& layer : scenery.sky) {
        for (const shooter::Prop& prop : layer.props) add_piece(pieces, prop.art, prop.size);
    }
}

}  // namespace

std::vector<shooter::Prop> art_of(const Stage& stage, int tick) {
    std::vector<shooter::Prop> pieces;
    add_scenery(pieces, scenery_of(stage.id), static_cast<float>(tick) * scroll_speed);
    for (const Wave& wave : stage.waves) {
        if (wave.tick >= tick) add_look(pieces, look_of(wave.type));
    }
    for (const Encounter& encounter : stage.encounters) {
        if (encounter.tick < tick) continue;
        add_boss(pieces, encounter.boss->id);
        for (const BossPhase& phase : encounter.boss->phases) {
            if (!phase.form) continue;
            add_boss(pieces, phase.form->id);
            add_piece(pieces, "thunder/void", field_box.size());
        }
    }
    return pieces;
}

}  // namespace arcade::thunder
