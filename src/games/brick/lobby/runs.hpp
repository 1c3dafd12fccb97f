#pragma once

#include "arcade/game/game.hpp"
#include "games/brick/rules/classic.hpp"
#include "games/brick/rules/levels.hpp"

// Starting a run of either mode, and what the shell asks of one.
namespace arcade::brick {

inline constexpr std::string_view levels_mode = "levels";
/// The tally of how many of our levels lie behind the player.
inline constexpr std::string_view passed_tally = "passed";

/// `set` is for `levels`. Throws if the options' resume point does not fit it.
[[nodiscard]] std::unique_ptr<game::Game> start_run(const RunOptions& options,
                                                    std::shared_ptr<const LevelSet> set);

/// The index of the level that `text` numbers from 1, if it is one of `count`.
[[nodiscard]] std::optional<std::size_t> level_numbered(std::string_view text, std::size_t count);
/// The index of the level that `choices` start at, which is 0 unless they name one of `count`.
[[nodiscard]] std::size_t first_level(const Choices& choices, std::size_t count);
[[nodiscard]] std::string choice(const Choices& choices, const std::string& option,
                                 std::string_view otherwise);

[[nodiscard]] std::string resume_point_of(const Levels& rules);
void tally_of(const Levels& rules, game::Tallies& tallies);
void tally_of(const Classic& rules, game::Tallies& tallies);

}  // namespace arcade::brick
