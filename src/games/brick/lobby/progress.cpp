#include "games/brick/lobby/progress.hpp"

#include "games/brick/descriptor.hpp"
#include "games/brick/sets/files.hpp"

namespace arcade::brick {

std::size_t levels_passed(const game::Records& records) {
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(records.best(passed_tally), 0, std::ssize(our_set()->levels)));
}

std::size_t levels_open_in(const LevelSet& set, const game::Records& records) {
    return set.is_ours ? std::min(levels_passed(records) + 1, set.levels.size()) : set.levels.size();
}

}  // namespace arcade::brick
