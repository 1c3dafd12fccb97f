#include "games/plane/reports.hpp"

#include <nlohmann/json.hpp>

namespace arcade::plane {

nlohmann::json describe(const Classic& rules) {
    const Sky& sky = rules.sky();
    auto enemies = nlohmann::json::array();
    for (const Enemy& enemy : sky.enemies) {
        const Vec2 at = enemy.box.centre();
        enemies.push_back(
            {{"kind", kind_of(enemy.type).name}, {"x", at.x}, {"y", at.y}, {"hp", enemy.hit_points}});
    }
    const Vec2 at = sky.player.box.centre();
    return {{"player", {{"x", at.x}, {"y", at.y}, {"hp", sky.player.hearts}}},
            {"level", rules.level()},
            {"kills", sky.kills},
            {"enemies", enemies},
            {"bullets", sky.bullets.size()},
            {"shield_ticks", sky.player.shield_left},
            {"double_fire_ticks", sky.player.double_fire_left}};
}

void tally_of(const Classic& rules, game::Tallies& tallies) {
    tallies.push_back({"kills", rules.sky().kills});
}

namespace raid {
namespace {

nlohmann::json describe_boss(const Boss& boss) {
    return {{"kind", boss.kind().name},
            {"x", boss.body().at.x},
            {"y", boss.body().at.y},
            {"hp", boss.hit_points()},
            {"phase", boss.phase() + 1},
            {"attack", boss.is_fighting() ? nlohmann::json(boss.move().name) : nullptr}};
}

}  // namespace

nlohmann::json describe(const Raid& rules) {
    const Air& air = rules.air();
    auto enemies = nlohmann::json::array();
    for (const Raider& raider : air.raiders) {
        if (!raider.is_in_play()) continue;
        enemies.push_back({{"kind", raider.kind().name},
                           {"formation", raider.formation->name},
                           {"x", raider.body.at.x},
                           {"y", raider.body.at.y},
                           {"hp", raider.hit_points}});
    }
    return {{"player", {{"x", air.ace.at.x}, {"y", air.ace.at.y}, {"hp", air.ace.hearts}}},
            {"level", air.level},
            {"kills", rules.log().kills},
            {"enemies", enemies},
            {"weapon", row_of(weapon_kinds, air.ace.weapon).name},
            {"grade", air.ace.grade},
            {"chain", air.chain.kills},
            {"multiplier", air.chain.multiplier()},
            {"bullets", air.shots.all().size()},
            {"enemy_bullets", air.enemy_shots.all().size()},
            {"shield_ticks", air.ace.shield_left},
            {"boss", air.boss ? describe_boss(*air.boss) : nullptr}};
}

void tally_of(const Raid& rules, game::Tallies& tallies) {
    const Log& log = rules.log();
    tallies.insert(tallies.end(), {{"kills", log.kills},
                                   {"formations", log.formations},
                                   {"bosses", log.bosses},
                                   {"flawless", log.flawless_levels},
                                   {"chain", log.longest_chain},
                                   {"weapons", static_cast<std::int64_t>(log.weapons_fired.count())}});
}

}  // namespace raid
}  // namespace arcade::plane
