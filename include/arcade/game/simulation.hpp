#pragma once

#include <memory>

#include <nlohmann/json_fwd.hpp>

#include "arcade/game/hindsight.hpp"
#include "arcade/game/view.hpp"

namespace arcade::game {

/// Says what the computer player would do in the coming tick.
using Pilot = std::function<Command()>;

/// The rules of any game at one tick, as the shell sees them. `simulate` makes one from a game's `Parts`.
class Simulation {
public:
    virtual ~Simulation() = default;
    [[nodiscard]] virtual std::unique_ptr<Simulation> copy() const = 0;

    /// Advances 1/60 s, on the command as it is `rounded`. Returns whether that was a tick of the run, as it
    /// is not once the run has ended, unless the command plays on.
    virtual bool tick(const Command& command) = 0;

    [[nodiscard]] virtual std::int64_t ticks() const = 0;
    [[nodiscard]] virtual Score score() const = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;
    /// The size of the field, in its own units.
    [[nodiscard]] virtual Vec2 field() const = 0;
    /// Adds what it counts, always the same ids in the same order.
    virtual void tally(Tallies& tallies) const = 0;
    /// How far it has come, in a few words: "Level 3".
    [[nodiscard]] virtual std::string place(const lang::Language& language) const = 0;
    /// The `detail` of the script interface's `state`.
    [[nodiscard]] virtual nlohmann::json detail() const = 0;

    [[nodiscard]] virtual Milestones milestones() const = 0;
    [[nodiscard]] virtual Hazards hazards() const = 0;
    /// To be asked right after the tick that lost the run. Nothing if no one thing did that, as when time
    /// runs out.
    [[nodiscard]] virtual std::optional<Culprit> culprit() const = 0;

    /// Whether it has ended and offers "Keep playing". After a win that is `Command::plays_on`. After a loss
    /// it is a new run from `start_point`, with a score of its own.
    [[nodiscard]] virtual bool can_keep_playing() const = 0;
    /// The latest point from which a run could start, for `RunSpec::start`; empty if the mode has none.
    [[nodiscard]] virtual std::string start_point() const = 0;

    /// All that has changed since tick 0, in the same bytes on every platform.
    [[nodiscard]] virtual std::string save() const = 0;
    /// Takes up what a simulation of the same spec saved. Any view or pilot is to be made afterwards.
    virtual void load(std::string_view saved) = 0;
    [[nodiscard]] std::string hash() const;

    /// Each follows this simulation, which must outlive it.
    [[nodiscard]] virtual std::unique_ptr<View> view() const = 0;
    [[nodiscard]] virtual Pilot pilot() const = 0;
};

}  // namespace arcade::game
