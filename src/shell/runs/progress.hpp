#pragma once

#include <utility>

#include "arcade/game/descriptor.hpp"
#include "arcade/store/store.hpp"

namespace arcade::shell {

/// The shell's own tallies, which every game has.
inline constexpr std::string_view runs_tally = "runs-played";
inline constexpr std::string_view ticks_tally = "ticks-played";

/// One game's tallies over all runs, and the achievements that they amount to.
class Progress {
public:
    Progress(const game::Descriptor& game, store::Store& store);

    [[nodiscard]] store::Count count(std::string_view tally) const;
    /// From 0 to the achievement's goal.
    [[nodiscard]] std::int64_t toward(const game::Achievement& achievement) const;
    [[nodiscard]] bool has_earned(const game::Achievement& achievement) const {
        return toward(achievement) == achievement.goal;
    }

    /// Takes in what a run has gained, which its next save stores. Returns whether that earned an
    /// achievement.
    bool add(std::string_view tally, store::Count gain);
    /// Those earned since the last call.
    [[nodiscard]] std::vector<const game::Achievement*> take_earned() { return std::exchange(earned_, {}); }

    /// Takes in what other windows have gained.
    void reload();

private:
    const game::Descriptor& game_;
    store::Store& store_;
    store::Counts counts_;
    std::vector<const game::Achievement*> earned_;
};

}  // namespace arcade::shell
