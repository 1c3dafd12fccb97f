#pragma once

#include <memory>

#include "games/fruit/view/portrait.hpp"

namespace arcade::fruit {

/// The number of a level's picture. Pictures run backward where fruit shrink.
[[nodiscard]] constexpr int picture_of(const Ladder& ladder, int level) {
    return ladder.shrinks() ? picture_count + 1 - level : level;
}

/// How each level of a run looks in a theme.
class LevelPortraits {
public:
    LevelPortraits(const Rules& rules, std::shared_ptr<const Theme> theme)
        : rules_(rules), theme_(std::move(theme)) {}

    [[nodiscard]] const Theme& theme() const { return *theme_; }

    /// A surprise takes the last level, unless a photo has it.
    [[nodiscard]] Portrait of(int level) const;

private:
    const Rules& rules_;
    std::shared_ptr<const Theme> theme_;
};

}  // namespace arcade::fruit
