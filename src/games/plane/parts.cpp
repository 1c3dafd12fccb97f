#include "games/plane/parts.hpp"

#include <bit>
#include <ranges>

#include "arcade/core/last_event.hpp"
#include "arcade/game/simulate.hpp"

namespace arcade::plane {
namespace {

Circle shape_of(const Enemy& enemy) {
    return {enemy.box.centre(), enemy.box.width / 2};
}

}  // namespace

template <>
nlohmann::json ClassicParts::detail(const Classic& rules) {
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
            {"kills", sky.statistics.kills},
            {"enemies", enemies},
            {"bullets", sky.bullets.size()},
            {"shield_ticks", sky.player.shield_left},
            {"double_fire_ticks", sky.player.double_fire_left}};
}

template <>
void ClassicParts::tally(const Classic& rules, Tallies& tallies) {
    tallies.push_back({"kills", rules.statistics().kills});
}

template <>
game::Milestones ClassicParts::milestones(const Classic& rules) {
    return {.deaths = most_hearts - rules.sky().player.hearts, .levels = rules.level() - 1};
}

template <>
game::Hazards ClassicParts::hazards(const Classic& rules) {
    return rules.sky().enemies | std::views::transform(shape_of) | std::ranges::to<game::Hazards>();
}

template <>
std::optional<game::Culprit> ClassicParts::culprit(const Classic& rules) {
    return last_event<Rammed>(rules.events()).transform([](const Rammed& rammed) {
        return game::Culprit{shape_of(rammed.enemy)};
    });
}

namespace {

nlohmann::json describe_boss(const arcade_mode::Boss& boss) {
    return {{"kind", boss.kind().id},
            {"x", boss.body().at.x},
            {"y", boss.body().at.y},
            {"hp", boss.hit_points()},
            {"phase", boss.phase() + 1},
            {"attack", boss.is_fighting() ? nlohmann::json(boss.move().name) : nullptr}};
}

}  // namespace

template <>
nlohmann::json ArcadeParts::detail(const Rules& rules) {
    using namespace arcade_mode;
    const auto& sky = rules.sky();
    auto enemies = nlohmann::json::array();
    for (const arcade_mode::Enemy& enemy : sky.enemies) {
        if (!enemy.is_in_play()) continue;
        enemies.push_back({{"kind", enemy.kind().name},
                           {"formation", enemy.formation->name},
                           {"x", enemy.at.x},
                           {"y", enemy.at.y},
                           {"hp", enemy.hit_points}});
    }
    return {{"player", {{"x", sky.player.at.x}, {"y", sky.player.at.y}, {"hp", sky.player.hearts}}},
            {"level", sky.level},
            {"kills", rules.statistics().kills},
            {"enemies", enemies},
            {"weapon", row_of(weapon_kinds, sky.player.weapon).name},
            {"grade", sky.player.grade},
            {"chain", sky.chain.kills},
            {"multiplier", sky.chain.multiplier()},
            {"bullets", sky.shots.all().size()},
            {"enemy_bullets", sky.enemy_shots.all().size()},
            {"shield_ticks", sky.player.shield_left},
            {"boss", sky.boss ? describe_boss(*sky.boss) : nullptr}};
}

template <>
void ArcadeParts::tally(const Rules& rules, Tallies& tallies) {
    const Statistics& statistics = rules.statistics();
    tallies.insert(tallies.end(), {{"kills", statistics.kills},
                                   {"formations", statistics.formations},
                                   {"bosses", statistics.bosses},
                                   {"flawless", statistics.flawless_levels},
                                   {"chain", statistics.longest_chain},
                                   {"weapons", std::popcount(statistics.weapons_fired)}});
}

template <>
game::Milestones ArcadeParts::milestones(const Rules& rules) {
    return {.deaths = most_hearts - rules.sky().player.hearts,
            .bosses = rules.level() / arcade_mode::levels_per_boss,
            .levels = rules.level() - 1};
}

template <>
game::Hazards ArcadeParts::hazards(const Rules& rules) {
    const arcade_mode::Sky& sky = rules.sky();
    game::Hazards hazards;
    for (const arcade_mode::Shot& shot : sky.enemy_shots.all())
        hazards.push_back(arcade_mode::shape_of(shot));
    for (const arcade_mode::Enemy& enemy : sky.enemies) hazards.push_back(enemy.body().reach());
    if (sky.boss) hazards.push_back(sky.boss->body().reach());
    return hazards;
}

template <>
std::optional<game::Culprit> ArcadeParts::culprit(const Rules& rules) {
    return last_event<arcade_mode::Hurt>(rules.events()).transform([](arcade_mode::Hurt hurt) {
        return game::Culprit{hurt.by};
    });
}

std::unique_ptr<game::Simulation> simulate(const RunSpec& spec) {
    return spec.mode == "arcade" ? game::simulate<ArcadeParts>(spec) : game::simulate<ClassicParts>(spec);
}

}  // namespace arcade::plane
