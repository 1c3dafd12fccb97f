#pragma once

#include "arcade/game/achievement.hpp"
#include "games/snake/rules/run.hpp"

namespace arcade::snake {

/// The boards under `assets/levels/snake/`, in order.
[[nodiscard]] std::span<const MazeBoard> maze_boards();
[[nodiscard]] int board_count();

// What the open options hold, or their first values if that makes no sense.
[[nodiscard]] int chosen_board(const Choices& choices);
[[nodiscard]] Twists chosen_twists(const Choices& choices);

/// The course for a mode, its choices and any resume point. A damaged point throws.
[[nodiscard]] Course course_for(const RunOptions& options);

[[nodiscard]] std::string resume_point_of(const Run& run);
void tally_of(const Run& run, game::Tallies& tallies);

}  // namespace arcade::snake
