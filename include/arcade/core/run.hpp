#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

inline constexpr int ticks_per_second = 60;
inline constexpr std::size_t most_seats = 4;

using Score = std::int64_t;

enum class Outcome : std::uint8_t { undecided, won, lost };

/// The value picked for each of a mode's options, such as `difficulty`.
using Choices = std::map<std::string, std::string>;

/// All that a run starts from. With the same commands, the same spec gives the same run on every machine.
struct RunSpec {
    std::string game;
    std::string mode;
    Choices choices;
    std::size_t seats = 1;  ///< From 1 to `most_seats`.
    std::uint64_t seed = 0;
    bool waits_for_input = false;  ///< Set when a person starts the run from the ready screen or retries.
    /// A start point as JSON, which means the same under any revision; empty for the mode's own beginning.
    std::string start;
    /// The text of levels that are not built in. The run holds on to it, whatever becomes of their file.
    std::string levels;
    int revision = 0;  ///< Of the game's rules.

    friend bool operator==(const RunSpec&, const RunSpec&) = default;
};

/// Something counted through one run, which never goes down in it: kills, the longest chain, the stage
/// reached. The shell keeps each one's total over all runs and its best in any one.
struct Tally {
    std::string_view id;  ///< A literal.
    std::int64_t count = 0;
};

using Tallies = std::vector<Tally>;

}  // namespace arcade
