#pragma once

#include <nlohmann/json_fwd.hpp>

#include "games/fruit/picture_set.hpp"

// A start point is a pile with its dropper, its score and its picture set. For a new run in one of the
// player's themes it is the set alone.
namespace arcade::fruit {

[[nodiscard]] nlohmann::json start_point_of(const RulesWithSet& rules);

[[nodiscard]] inline bool is_tilt_on(const Choices& choices) {
    return chosen(choices, "tilt") == "on";
}

/// Throws if the spec's start point makes no sense.
[[nodiscard]] RulesWithSet started(const RunSpec& spec);

/// Notes the set that the spec's theme builds on, unless the spec says that already.
void note_set(RunSpec& spec, const PictureSet& set);

}  // namespace arcade::fruit
