#pragma once

#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

inline constexpr std::int64_t twenty_minutes = std::int64_t{20} * 60 * ticks_per_second;

/// The seeds 1 to 20, round from `first`. A search that starts at a likely seed is soon over.
inline std::vector<std::uint64_t> twenty_seeds_from(std::uint64_t first) {
    std::vector<std::uint64_t> seeds;
    seeds.reserve(20);
    for (std::uint64_t step = 0; step < 20; ++step) seeds.push_back((first + step - 1) % 20 + 1);
    return seeds;
}

inline Placement on_floor(int level, float x) {
    return {level, {.at = {x, crate.bottom() - classic.radius(level)}}};
}

/// Fruit stacked from the floor up. They stand because they are exactly in line.
inline std::vector<Placement> tower(float x, std::initializer_list<int> levels) {
    std::vector<Placement> fruits;
    float top = crate.bottom();
    for (const int level : levels) {
        fruits.push_back({level, {.at = {x, top - classic.radius(level)}}});
        top -= 2 * classic.radius(level);
    }
    return fruits;
}

/// A tower whose top is at y = 147, over the line.
inline std::vector<Placement> tall_tower(float x = 240) {
    return tower(x, {8, 7, 8, 7});
}

/// Two fruit that are about to make the last level.
inline std::vector<Placement> last_pair(const Ladder& ladder) {
    const int level = ladder.levels - 1;
    const float radius = ladder.radius(level);
    return {{level, {.at = {240, crate.bottom() - radius}}},
            {level, {.at = {240, crate.bottom() - 3 * radius}}}};
}

inline Input click_at(float x) {
    return {.held = {Action::fire}, .pressed = {Action::fire}, .pointer = Vec2{x, 400}};
}

inline Command playing_on(const Input& input = {}) {
    Command command = input;
    command.plays_on = true;
    return command;
}

/// Drops at a random place as soon as a fruit is ready.
inline Input careless(const Rules& rules, Random& random) {
    return rules.dropper().is_ready() ? click_at(random.between(-40, 520)) : Input{};
}

inline void run_ticks(Rules& rules, int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) rules.tick(input);
}

template <class Kind>
std::ptrdiff_t count_events(const Rules& rules) {
    return std::ranges::count_if(rules.events(),
                                 [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

inline std::vector<int> levels_in(const Rules& rules) {
    std::vector<int> levels;
    for (const Fruit& fruit : rules.pile().fruits()) levels.push_back(fruit.level);
    std::ranges::sort(levels);
    return levels;
}

}  // namespace arcade::fruit
