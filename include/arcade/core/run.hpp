#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace arcade {

inline constexpr int ticks_per_second = 60;

using Score = std::int64_t;

enum class Outcome : std::uint8_t { undecided, won, lost };

/// The value picked for each of a mode's options, such as `difficulty`.
using Choices = std::map<std::string, std::string>;

/// All that a run starts from. With the same inputs, the same options give the same run.
struct RunOptions {
    std::string mode;
    Choices choices;
    std::uint64_t seed = 0;
    bool waits_for_input = false;  ///< Set when a person starts the run from the ready screen or retries.
    /// What `Game::resume_point` gave, to go on from there with the same mode, choices and seed.
    /// It has been on a disk: if it makes no sense, starting throws an `std::exception`.
    std::string resume_point;
};

}  // namespace arcade
