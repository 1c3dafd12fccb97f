#include "games/fruit/resume_point.hpp"

#include <limits>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace arcade::fruit {
namespace {

using nlohmann::json;

constexpr int point_version = 1;

// Far beyond any real run, and low enough that counting on cannot overflow.
constexpr int most_drops = 10'000'000;
constexpr int most_ticks = std::numeric_limits<int>::max() / 2;
constexpr std::size_t most_fruits = 400;
constexpr float most_speed = 1000;

template <class Number>
Number number_in(const json& object, const char* key, Number low, Number high) {
    const json& value = object.at(key);
    const bool is_of_kind = std::is_integral_v<Number> ? value.is_number_integer() : value.is_number();
    if (!is_of_kind || value.get<double>() < low || value.get<double>() > high) {
        throw std::runtime_error(std::string("a kept fruit run has a wrong ") + key);
    }
    return value.get<Number>();
}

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
    const auto speed = [&](const char* key) { return number_in(fruit, key, -most_speed, most_speed); };
    return {.level = number_in(fruit, "level", 1, ladder.levels),
            .motion = {.at = {number_in(fruit, "x", crate.x, crate.right()),
                              number_in(fruit, "y", -headroom, crate.bottom())},
                       .velocity = {speed("vx"), speed("vy")},
                       .angle = number_in(fruit, "angle", -1e6F, 1e6F),
                       .spin = speed("spin")},
            .age = number_in(fruit, "age", 0, most_ticks),
            .is_merged = fruit.at("merged").get<bool>(),
            .has_landed = fruit.at("landed").get<bool>(),
            .ticks_over_line = number_in(fruit, "over_line", 0, ticks_to_overflow)};
}

void resume(Setup& setup, const json& point) {
    number_in(point, "version", point_version, point_version);
    const json& fruits = point.at("fruits");
    if (point.at("mode").get<std::string>() != setup.ladder.mode || !fruits.is_array() ||
        fruits.size() > most_fruits) {
        throw std::runtime_error("a kept fruit run does not fit its mode");
    }
    for (const json& fruit : fruits) setup.fruits.push_back(placement_in(fruit, setup.ladder));
    setup.stance = {.drops = number_in(point, "drops", 0, most_drops),
                    .x = number_in(point, "held_x", crate.x, crate.right()),
                    .wait = number_in(point, "wait", 0, reload_ticks)};
    setup.progress = {.score = number_in(point, "score", 0, most_drops * setup.ladder.levels),
                      .merges = number_in(point, "merges", 0, most_drops),
                      .highest_level = number_in(point, "highest_level", 0, setup.ladder.levels),
                      .ticks = number_in(point, "ticks", 0, most_ticks)};
}

}  // namespace

std::string resume_point_of(const Rules& rules) {
    auto fruits = json::array();
    for (const Fruit& fruit : rules.pile().fruits()) fruits.push_back(written(fruit));
    const Dropper& dropper = rules.dropper();
    return json{{"version", point_version},
                {"mode", rules.ladder().mode},
                {"fruits", fruits},
                {"drops", dropper.drops()},
                {"held_x", dropper.shape().centre.x},
                {"wait", dropper.ticks_until_ready()},
                {"score", rules.score()},
                {"merges", rules.merges()},
                {"highest_level", rules.highest_level()},
                {"ticks", rules.ticks()}}
        .dump();
}

Setup setup_of(const RunOptions& options) {
    const auto tilt = options.choices.find("tilt");
    Setup setup{.ladder = ladder_of(options.mode),
                .can_tilt = tilt != options.choices.end() && tilt->second == "on",
                .seed = options.seed};
    if (!options.resume_point.empty()) resume(setup, json::parse(options.resume_point));
    return setup;
}

}  // namespace arcade::fruit
