#include "games/fruit/view/themed_rules.hpp"

namespace arcade::fruit {

Portrait ThemedRules::portrait(int level) const {
    const Portrait usual = portrait_of(theme(), picture_of(ladder(), level));
    if (level < ladder().levels || usual.photo != nullptr || theme().set.surprise_tally.empty()) return usual;
    if (highest_level() == level) return {&look_of(theme().set, surprise_picture)};
    return portrait_of(theme(), surprise_picture);
}

}  // namespace arcade::fruit
