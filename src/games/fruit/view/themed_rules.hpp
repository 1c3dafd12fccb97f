#pragma once

#include "games/fruit/rules/rules.hpp"
#include "games/fruit/view/portrait.hpp"

namespace arcade::fruit {

/// The number of a level's picture. Pictures run backward where fruit shrink.
[[nodiscard]] constexpr int picture_of(const Ladder& ladder, int level) {
    return ladder.shrinks() ? picture_count + 1 - level : level;
}

/// A run, and how each of its levels looks.
class ThemedRules : public Rules {
public:
    ThemedRules(const Setup& setup, std::shared_ptr<const Theme> theme)
        : Rules(setup), theme_(std::move(theme)) {}

    [[nodiscard]] const Theme& theme() const { return *theme_; }

    /// A surprise takes the last level, unless a photo has it.
    [[nodiscard]] Portrait portrait(int level) const;

private:
    std::shared_ptr<const Theme> theme_;
};

}  // namespace arcade::fruit
