#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace arcade::game {

/// Something counted through one run, which never goes down in it: kills, the longest chain, the stage
/// reached. The shell keeps each one's total over all runs and its best in any one.
struct Tally {
    std::string_view id;  ///< A literal.
    std::int64_t count = 0;
};

using Tallies = std::vector<Tally>;

/// Its picture is `<game>/awards/<id>`, a square; its phrases are `<game>.award.<id>`, a name of a word or
/// two, and `<game>.award.<id>.how`.
struct Achievement {
    enum class Over : std::uint8_t { one_run, all_runs };

    std::string_view id;
    std::string_view tally;
    std::int64_t goal = 1;
    Over over = Over::one_run;
};

}  // namespace arcade::game
