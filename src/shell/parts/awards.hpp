#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::shell {

/// The key of an achievement's name.
[[nodiscard]] std::string award_phrase(const game::Descriptor& game, const game::Achievement& achievement);

/// An achievement's picture on a gold medallion; or, until it is earned, dim on a plain one.
void draw_medallion(const ui::Page& page, Box box, const game::Descriptor& game,
                    const game::Achievement& achievement, bool earned);

}  // namespace arcade::shell
