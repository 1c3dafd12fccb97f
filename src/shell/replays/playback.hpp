#pragma once

#include "arcade/game/game.hpp"
#include "arcade/game/replay.hpp"
#include "shell/runs/plan.hpp"

namespace arcade::shell {

/// A recorded run on show at some tick, for the viewer or as the rival in a race.
class Playback {
public:
    /// It opens at tick 0, and throws an `std::exception` if the run cannot be played.
    Playback(GameHost& host, const store::Recording& recording);

    [[nodiscard]] game::Replay& replay() { return replay_; }
    [[nodiscard]] const game::Replay& replay() const { return replay_; }
    [[nodiscard]] const game::Game& game() const { return *game_; }
    [[nodiscard]] std::int64_t tick() const { return game_->simulation().ticks(); }
    [[nodiscard]] bool is_at_end() const { return tick() >= replay_.length(); }
    /// What the players did in the tick just played.
    [[nodiscard]] const Command& command() const { return command_; }

    /// One tick on. At the end only the effects of a run that is over move.
    void step(sound::Cues& cues);
    void seek(std::int64_t tick);

private:
    void show(std::int64_t tick);

    game::Lobby& lobby_;
    RunSpec spec_;
    game::Replay replay_;
    std::optional<game::Game> game_;
    LogReader log_{{}};
    Command command_;
};

}  // namespace arcade::shell
