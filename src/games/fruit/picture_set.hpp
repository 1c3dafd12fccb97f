#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "arcade/core/choices.hpp"
#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

/// A built-in set of pictures.
struct PictureSet {
    std::string_view id;              ///< A value of the option `theme`, named by the phrase `theme.<id>`.
    std::string_view surprise_tally;  ///< Above 0 once its surprise has been made. Empty if it has none.

    friend bool operator==(const PictureSet&, const PictureSet&) = default;
};

inline constexpr auto picture_sets =
    std::to_array<PictureSet>({{"fruit", ""}, {"faces", "surprise-face"}, {"crests", "surprise-crest"}});

[[nodiscard]] inline std::optional<PictureSet> find_set(std::string_view id) {
    const auto found = std::ranges::find(picture_sets, id, &PictureSet::id);
    return found == picture_sets.end() ? std::nullopt : std::optional(*found);
}

/// The value of the option `theme`, or its default.
[[nodiscard]] inline std::string chosen_theme(const Choices& choices) {
    return chosen(choices, "theme", picture_sets.front().id);
}

/// The rules, and the set that their run began with. A win reveals that set's surprise, whichever theme is on
/// show by then.
struct RulesWithSet : Rules {
    PictureSet set;
};

}  // namespace arcade::fruit
