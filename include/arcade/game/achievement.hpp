#pragma once

#include <cstdint>
#include <string_view>

namespace arcade::game {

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
