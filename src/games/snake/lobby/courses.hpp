#pragma once

#include "arcade/game/achievement.hpp"
#include "games/snake/rules/run.hpp"

namespace arcade::snake {

/// The boards under `assets/levels/snake/`, in order.
[[nodiscard]] std::span<const MazeBoard> maze_boards();

/// The value of an option; empty if there is none.
[[nodiscard]] std::string_view chosen(const Choices& choices, const std::string& option);

/// The whole of `text` as a number from `least` to `most`, if it is one.
[[nodiscard]] std::optional<int> number_in(std::string_view text, int least, int most);

// What the open options hold, or their first values if that makes no sense.
[[nodiscard]] int chosen_board(const Choices& choices);
[[nodiscard]] Twists chosen_twists(const Choices& choices);

/// The course for a mode, its choices and any resume point. A damaged point throws.
[[nodiscard]] Course course_for(const RunOptions& options);

[[nodiscard]] std::string resume_point_of(const Run& run);
void tally_of(const Run& run, game::Tallies& tallies);

}  // namespace arcade::snake
