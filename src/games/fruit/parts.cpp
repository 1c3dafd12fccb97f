#include "games/fruit/parts.hpp"

#include <ranges>

#include <nlohmann/json.hpp>

#include "games/fruit/start_point.hpp"

namespace arcade::fruit {

Parts::Rules Parts::start(const RunSpec& spec) {
    return started(spec);
}

void Parts::tally(const Rules& rules, Tallies& tallies) {
    const Statistics& statistics = rules.statistics();
    const auto wins_if = [&](bool counts) { return counts ? statistics.last_levels_made : 0; };
    tallies.insert(tallies.end(), {{"drops", statistics.drops},
                                   {"merges", statistics.merges},
                                   {"tilted-merges", statistics.tilted_merges},
                                   {"chain", statistics.longest_chain},
                                   {"wins", statistics.last_levels_made},
                                   {"classic-wins", wins_if(rules.ladder().mode == "classic")},
                                   {"reverse-wins", wins_if(rules.ladder().mode == "reverse")},
                                   {"vanishings", statistics.last_levels_merged}});
    for (const PictureSet& set : picture_sets) {
        if (!set.surprise_tally.empty()) tallies.push_back({set.surprise_tally, wins_if(set == rules.set)});
    }
}

std::string Parts::place(const Rules& rules, const lang::Language& language) {
    if (rules.highest_level() == 0) return language("fruit.place.empty");
    return language("fruit.place", lang::number(rules.highest_level()));
}

nlohmann::json Parts::detail(const Rules& rules) {
    auto fruits = nlohmann::json::array();
    for (const Fruit& fruit : rules.pile().fruits()) {
        fruits.push_back(
            {{"level", fruit.level}, {"x", fruit.now.at.x}, {"y", fruit.now.at.y}, {"r", fruit.radius}});
    }
    const Dropper& dropper = rules.dropper();
    return {{"held", dropper.held()},
            {"next", dropper.next()},
            {"held_x", dropper.shape().centre.x},
            {"ready", dropper.is_ready()},
            {"pull", rules.pile().pull()},
            {"ticks_over_line", rules.pile().ticks_over_line()},
            {"fruits", fruits}};
}

game::Milestones Parts::milestones(const Rules& rules) {
    constexpr int highest_everyday_level = 5;
    return {.deaths = rules.outcome() == Outcome::lost ? 1 : 0,
            .levels = std::max(0, rules.highest_level() - highest_everyday_level)};
}

game::Hazards Parts::hazards(const Rules& rules) {
    return rules.pile().fruits() | std::views::transform(&Fruit::shape) | std::ranges::to<game::Hazards>();
}

std::optional<game::Culprit> Parts::culprit(const Rules& rules) {
    if (rules.outcome() != Outcome::lost) return std::nullopt;
    return game::Culprit{std::ranges::max(rules.pile().fruits(), {}, &Fruit::ticks_over_line).shape()};
}

nlohmann::json Parts::start_point(const Rules& rules) {
    return start_point_of(rules);
}

}  // namespace arcade::fruit
