#pragma once

#include "arcade/sound/cue.hpp"
#include "games/thunder/rules/ship.hpp"

namespace arcade::thunder {

/// The sound of an event, unless it has none or its effects bring their own.
[[nodiscard]] std::optional<sound::Cue> cue_for(const Event& event, const Ship& ship);

}  // namespace arcade::thunder
