#include "games/fruit/start_point.hpp"

#include <limits>
#include <stdexcept>
#include <tuple>

#include "arcade/game/start_point.hpp"

namespace arcade::fruit {
namespace {

using game::stored_number;
using nlohmann::json;

constexpr int point_version = 1;

// Far beyond any real run, and low enough that counting on cannot overflow.
constexpr int most_drops = 10'000'000;
constexpr int most_ticks = std::numeric_limits<int>::max() / 2;
constexpr std::size_t most_fruits = 400;
constexpr float most_speed = 1000;

json written(const Fruit& fruit) {
    return {{"level", fruit.level},
            {"x", fruit.now.at.x},
            {"y", fruit.now.at.y},
            {"vx", fruit.now.velocity.x},
            {"vy", fruit.now.velocity.y},
            {"angle", fruit.now.angle},
            {"spin", fruit.now.spin},
            {"age", fruit.age},
            {"merged", fruit.is_merged},
            {"landed", fruit.has_landed},
            {"over_line", fruit.ticks_over_line}};
}

Placement placement_in(const json& fruit, const Ladder& ladder) {
    const auto speed = [&](const char* key) { return stored_number(fruit, key, -most_speed, most_speed); };
    return {.level = stored_number(fruit, "level", 1, ladder.levels),
            .motion = {.at = {stored_number(fruit, "x", crate.x, crate.right()),
                              stored_number(fruit, "y", -headroom, crate.bottom())},
                       .velocity = {speed("vx"), speed("vy")},
                       .angle = stored_number(fruit, "angle", -1e6F, 1e6F),
                       .spin = speed("spin")},
            .age = stored_number(fruit, "age", 0, most_ticks),
            .is_merged = fruit.at("merged").get<bool>(),
            .has_landed = fruit.at("landed").get<bool>(),
            .ticks_over_line = stored_number(fruit, "over_line", 0, ticks_to_overflow)};
}

void read_pile(Setup& setup, const json& point) {
    std::ignore = stored_number(point, "version", point_version, point_version);
    const json& fruits = point.at("fruits");
    if (point.at("mode").get<std::string>() != setup.ladder.mode || !fruits.is_array() ||
        fruits.size() > most_fruits) {
        throw std::runtime_error("a start point of another mode");
    }
    for (const json& fruit : fruits) setup.fruits.push_back(placement_in(fruit, setup.ladder));
    setup.stance = {.drops = stored_number(point, "drops", 0, most_drops),
                    .x = stored_number(point, "held_x", crate.x, crate.right()),
                    .wait = stored_number(point, "wait", 0, reload_ticks)};
    setup.progress = {.score = stored_number(point, "score", 0, most_drops * setup.ladder.levels),
                      .merges = stored_number(point, "merges", 0, most_drops),
                      .highest_level = stored_number(point, "highest_level", 0, setup.ladder.levels),
                      .ticks = stored_number(point, "ticks", 0, most_ticks)};
}

json point_in(const RunSpec& spec) {
    return spec.start.empty() ? json::object() : json::parse(spec.start);
}

}  // namespace

json start_point_of(const RulesWithSet& rules) {
    auto fruits = json::array();
    for (const Fruit& fruit : rules.pile().fruits()) fruits.push_back(written(fruit));
    const Dropper& dropper = rules.dropper();
    return {{"version", point_version},
            {"mode", rules.ladder().mode},
            {"set", rules.set.id},
            {"fruits", fruits},
            {"drops", dropper.drops()},
            {"held_x", dropper.shape().centre.x},
            {"wait", dropper.ticks_until_ready()},
            {"score", rules.score()},
            {"merges", rules.merges()},
            {"highest_level", rules.highest_level()},
            {"ticks", rules.ticks()}};
}

RulesWithSet started(const RunSpec& spec) {
    json point = point_in(spec);
    const auto noted_set = find_set(point.value("set", std::string(picture_sets.front().id)));
    if (!noted_set) throw std::runtime_error("a start point with an unknown set");
    point.erase("set");
    Setup setup{.ladder = ladder_of(spec.mode), .can_tilt = is_tilt_on(spec.choices), .seed = spec.seed};
    if (!point.empty()) read_pile(setup, point);
    return {Rules(setup), find_set(chosen_theme(spec.choices)).value_or(*noted_set)};
}

void note_set(RunSpec& spec, const PictureSet& set) {
    if (find_set(chosen_theme(spec.choices))) return;
    try {
        json point = point_in(spec);
        if (point.emplace("set", set.id).second) spec.start = point.dump();
    } catch (const json::exception&) {
        return;  // It is for `started` to refuse.
    }
}

}  // namespace arcade::fruit
