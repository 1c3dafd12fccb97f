#pragma once

#include "arcade/game/game.hpp"
#include "arcade/game/services.hpp"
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

/// The index of the level that `choices` start at, which is 0 unless they name one of `count`.
[[nodiscard]] std::size_t first_level(const Choices& choices, std::size_t count);
/// How many of our levels lie behind the player.
[[nodiscard]] std::size_t levels_passed(const game::Services& services);
/// How many of a set's levels a run may start at: ours open one by one, and those of other sets are all open.
[[nodiscard]] std::size_t levels_open_in(const LevelSet& set, const game::Services& services);

[[nodiscard]] std::string resume_point_of(const Levels& rules);
void tally_of(const Levels& rules, game::Tallies& tallies);
void tally_of(const Classic& rules, game::Tallies& tallies);

}  // namespace arcade::brick
