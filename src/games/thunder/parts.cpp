#include "games/thunder/parts.hpp"

#include <nlohmann/json.hpp>

#include "arcade/core/last_event.hpp"
#include "games/thunder/start_point.hpp"

namespace arcade::thunder {

Campaign Parts::start(const RunSpec& spec) {
    CampaignSetup setup = setup_for(spec);
    if (!spec.start.empty()) setup.start = checkpoint_in(nlohmann::json::parse(spec.start), *setup.ship);
    return Campaign(setup);
}

void Parts::tally(const Campaign& rules, Tallies& tallies) {
    const CampaignSetup& setup = rules.setup();
    const Statistics& statistics = rules.statistics();
    const bool is_campaign = setup.course == Course::campaign;
    const bool is_finished = is_campaign && statistics.has_beaten_last_boss;
    const bool is_rushed = setup.course == Course::boss_rush && statistics.has_beaten_last_boss;
    const bool is_mastered =
        is_finished && setup.difficulty >= Difficulty::hard && rules.checkpoint().continues == 0;
    tallies.insert(tallies.end(),
                   {{"kills", statistics.kills},
                    {"grazes", statistics.grazes},
                    {"bosses", statistics.bosses},
                    {"untouched", statistics.untouched_stages},
                    {reached_tally, is_campaign ? number_of(rules.farthest_checkpoint().place) : 0},
                    {"campaigns", is_finished ? 1 : 0},
                    {"rushes", is_rushed ? 1 : 0},
                    {"hard-campaigns", is_mastered ? 1 : 0}});
}

std::string Parts::place(const Campaign& rules, const lang::Language& language) {
    const Checkpoint point = rules.farthest_checkpoint();
    if (point.is_at_ending) return language("thunder.place.ending");
    std::string words = language("thunder.place.stage", std::to_string(point.place.stage + 1));
    if (point.place.encounter > 0)
        words.append(" · ").append(language("start." + std::string(id_of(point.place))));
    return words;
}

nlohmann::json Parts::detail(const Campaign& rules) {
    const Ship& ship = rules.ship();
    nlohmann::json detail{{"player", {{"x", ship.at().x}, {"y", ship.at().y}, {"hp", ship.health()}}},
                          {"stage", rules.stage_number()},
                          {"lanes", ship.lanes()},
                          {"damage_taken", rules.statistics().damage_taken},
                          {"ship", ship.model().id},
                          {"checkpoint", id_of(rules.checkpoint().place)},
                          {"enemy_bullets", rules.enemy_shots().size()},
                          {"boss", nullptr}};
    for (const ItemSpec& spec : item_specs) detail["items"][std::string(spec.id)] = ship.stock(spec.item);
    if (const std::optional<Boss>& boss = rules.boss()) {
        detail["boss"] = {{"name", boss->kind().id},
                          {"hp", boss->hit_points()},
                          {"phase", boss->phase() + 1},
                          {"attack", boss->move().name}};
    }
    return detail;
}

game::Milestones Parts::milestones(const Campaign& rules) {
    return {.deaths = rules.outcome() == Outcome::lost ? 1 : 0,
            .bosses = rules.bosses_met(),
            .levels = static_cast<int>(rules.checkpoint().place.stage - rules.setup().start.place.stage)};
}

game::Hazards Parts::hazards(const Campaign& rules) {
    game::Hazards hazards;
    for (const Shot& shot : rules.enemy_shots()) hazards.push_back(shape_of(shot));
    for (const Enemy& enemy : rules.enemies()) {
        if (enemy.flies() && enemy.is_in_play()) hazards.push_back(enemy.body().reach());
    }
    if (rules.boss()) hazards.push_back(rules.boss()->body().reach());
    return hazards;
}

std::optional<game::Culprit> Parts::culprit(const Campaign& rules) {
    return last_event<ShipLost>(rules.events()).transform([](const ShipLost& lost) {
        return game::Culprit{.shape = lost.blow.by, .is_fixed = lost.blow.is_beam};
    });
}

nlohmann::json Parts::start_point(const Campaign& rules) {
    if (rules.setup().course != Course::campaign) return nullptr;
    const Checkpoint point = rules.farthest_checkpoint();
    return start_point_of(rules.outcome() == Outcome::lost ? point.for_another_try() : point);
}

bool Parts::can_keep_playing(const Campaign& rules) {
    return rules.outcome() == Outcome::lost && rules.setup().course == Course::campaign;
}

}  // namespace arcade::thunder
