#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string_view>

#include "arcade/game/game.hpp"
#include "arcade/gfx/photo.hpp"

namespace arcade::fruit {

/// Pictures are numbered from 1, as the levels of the classic mode are.
inline constexpr int picture_count = 11;
/// The number of a set's twelfth picture, which stands in for the last level of every mode.
inline constexpr int surprise_picture = picture_count + 1;

/// A built-in set of pictures.
struct PictureSet {
    std::string_view id;              ///< A value of the option `theme`, named by the phrase `theme.<id>`.
    std::string_view surprise_tally;  ///< Above 0 once its surprise has been made. Empty if it has none.
};

inline constexpr auto picture_sets =
    std::to_array<PictureSet>({{"fruit", ""}, {"faces", "surprise-face"}, {"crests", "surprise-crest"}});

/// The value of the option `theme`, or its default.
[[nodiscard]] std::string chosen_theme(const Choices& choices);

/// How a run looks. Where there is no photo, the set's own picture shows.
struct Theme {
    PictureSet set = picture_sets.front();
    std::array<std::optional<gfx::Photo>, picture_count> photos;  ///< Picture 1 first.
    std::optional<gfx::Photo> background;
    bool is_surprise_revealed = false;
};

/// Draws one picture at rest, round and as large as fits in `box`; a stem or a hat sticks out by up to a
/// fifth of that. A surprise that is not yet revealed is a question mark.
void draw_picture(const gfx::Canvas& canvas, Box box, const Theme& theme, int picture);

/// Starts or resumes a run of any mode in `theme`, whatever the option `theme` says.
[[nodiscard]] std::unique_ptr<game::Game> start(const RunOptions& options, const Theme& theme);
/// The same, for a theme that its owner may change between frames.
[[nodiscard]] std::unique_ptr<game::Game> start(const RunOptions& options,
                                                const std::shared_ptr<const Theme>& theme);

}  // namespace arcade::fruit
