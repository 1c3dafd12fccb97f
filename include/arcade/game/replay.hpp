#pragma once

#include <span>

#include "arcade/game/descriptor.hpp"

namespace arcade::game {

/// The simulation that the pieces of a log lead to. It throws an `std::exception` if they are damaged, hold
/// more than `most_ticks`, or are of another revision of the rules.
[[nodiscard]] std::unique_ptr<Simulation> replayed(const Descriptor& game, const RunSpec& spec,
                                                   std::span<const std::string> log, std::int64_t most_ticks);

}  // namespace arcade::game
