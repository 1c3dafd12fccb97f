#include "games/fruit/view/level_portraits.hpp"

namespace arcade::fruit {

Portrait LevelPortraits::of(int level) const {
    const Portrait usual = portrait_of(theme(), picture_of(rules_.ladder(), level));
    if (level < rules_.ladder().levels || usual.photo != nullptr || theme().set.surprise_tally.empty())
        return usual;
    if (rules_.highest_level() == level) return {&look_of(theme().set, surprise_picture)};
    return portrait_of(theme(), surprise_picture);
}

}  // namespace arcade::fruit
