#pragma once

#include <algorithm>
#include <array>

#include <nlohmann/json.hpp>

#include "games/thunder/parts.hpp"
#include "games/thunder/start_point.hpp"

// A firing range: stages of one wave or one boss, and ways to run them.
namespace arcade::thunder {

inline constexpr int first_action_tick = Campaign::briefing_ticks + 1;
inline const Input trigger{.held = {Action::fire}};

inline void run(Campaign& rules, int ticks, const Input& input = {}) {
    for (int tick = 0; tick < ticks; ++tick) rules.tick(input);
}

template <class Kind>
bool happened(const Campaign& rules) {
    return std::ranges::any_of(rules.events(),
                               [](const Event& event) { return std::holds_alternative<Kind>(event); });
}

/// Whether an event of this kind came within a minute.
template <class Kind>
bool run_until(Campaign& rules, const Input& input = {}) {
    for (int tick = 0; tick < 60 * ticks_per_second; ++tick) {
        rules.tick(input);
        if (happened<Kind>(rules)) return true;
    }
    return false;
}

inline constexpr int longest_run = 30 * 60 * ticks_per_second;

/// Lets the computer player fly until `is_far_enough`, or to the end.
template <class Stop>
void fly(Campaign& rules, Stop is_far_enough) {
    Pilot pilot(rules);
    for (int tick = 0; tick < longest_run && rules.outcome() == Outcome::undecided && !is_far_enough();
         ++tick)
        rules.tick(pilot.decide());
}

inline Campaign flown(const RunSpec& spec) {
    Campaign rules = Parts::start(spec);
    fly(rules, [] { return false; });
    return rules;
}

inline RunSpec spec_for(std::string_view mode, Difficulty difficulty, std::uint64_t seed,
                        std::string_view ship = "falcon") {
    return {.mode = std::string(mode),
            .choices = {{"difficulty", std::string(row_of(difficulty_names, difficulty))},
                        {"ship", std::string(ship)}},
            .seed = seed};
}

inline RunSpec starting_at(std::string_view place, RunSpec spec) {
    spec.start = start_point_of(first_checkpoint(place_named(place).value(), setup_for(spec).course)).dump();
    return spec;
}

inline void hold_fire(const Gun& /*gun*/) {}

/// A stage with one still boss of two phases, straight ahead of the ship, that makes one attack.
class Range {
public:
    explicit Range(Attack attack = hold_fire, BeamSweep beams = nullptr, Score score = 0)
        : moves_{{{"attack.eye", attack, muzzles, 600, beams}}},
          rules(CampaignSetup{.stages = stages_, .course = Course::practice, .start = {.score = score}}) {
        run(rules, Campaign::briefing_ticks);
    }

private:
    static constexpr std::array<shooter::HitPart, 1> shape{Circle{{}, 40}};
    static constexpr std::array<Vec2, 1> muzzles{};
    std::array<Move, 1> moves_;
    std::array<BossPhase, 2> phases_{{{5, {}, moves_}, {5, {}, moves_}}};
    BossKind boss_{.id = "tempest", .shape = shape, .score = 5000, .phases = phases_};
    std::array<Encounter, 1> encounters_{{{first_action_tick, &boss_}}};
    std::array<Stage, 1> stages_{{{"coast", {}, encounters_}}};

public:
    Campaign rules;
};

template <ShotKind kind>
void stream_at_ship(const Gun& gun) {
    if (gun.every(10)) gun.fire(kind, gun.aim(), {.speed = 4});
}

}  // namespace arcade::thunder
