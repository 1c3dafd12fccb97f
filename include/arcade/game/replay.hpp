#pragma once

#include <deque>

#include "arcade/core/command_log.hpp"
#include "arcade/game/descriptor.hpp"

namespace arcade::game {

/// The simulation that the pieces of a log lead to. It throws an `std::exception` if they are damaged, hold
/// more than `most_ticks`, or are of another revision of the rules.
[[nodiscard]] std::unique_ptr<Simulation> replayed(const Descriptor& game, const RunSpec& spec,
                                                   std::span<const std::string> log, std::int64_t most_ticks);

/// A recorded run that can be entered at any tick. It plays the log through once, a little at a time, and
/// keeps a saved state every few seconds.
class Replay {
public:
    /// How long before a loss its culprit is traced.
    static constexpr std::int64_t ending_ticks = std::int64_t{5} * ticks_per_second;

    struct Mark {
        enum class Kind : std::uint8_t { death, boss, level };

        std::int64_t tick;
        Kind kind;
    };

    /// The run at one tick, and the commands that follow. The replay must outlive it.
    struct Moment {
        std::unique_ptr<Simulation> simulation;
        LogReader log;
    };

    /// `ticks` is what the log claims to hold. It throws as `replayed` does for a spec that cannot start.
    Replay(const Descriptor& game, const RunSpec& spec, std::vector<std::string> log, std::int64_t ticks);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    /// It shrinks if the log turns out to be damaged or short.
    [[nodiscard]] std::int64_t length() const { return length_; }
    [[nodiscard]] std::int64_t indexed() const { return furthest_.simulation->ticks(); }
    void index_to(std::int64_t tick);

    /// Indexes as far as that takes.
    [[nodiscard]] Moment at(std::int64_t tick);
    /// The log of the first `ticks`, as one piece.
    [[nodiscard]] std::string log_until(std::int64_t ticks) const;

    // Each tells of as much as is indexed.
    [[nodiscard]] const Simulation& furthest() const { return *furthest_.simulation; }
    [[nodiscard]] std::span<const Mark> marks() const { return marks_; }
    /// Where what ended a lost run was at `tick`, within its ending.
    [[nodiscard]] std::optional<Circle> culprit_at(std::int64_t tick) const;

private:
    struct Keyframe {
        std::string saved;
        LogReader log;
    };

    void index_one_tick();
    void note_milestones();
    void trace(Culprit culprit);

    std::vector<std::string> log_;
    std::int64_t length_;
    std::int64_t keyframe_gap_;
    std::unique_ptr<Simulation> beginning_;
    Moment furthest_;
    std::vector<Keyframe> keyframes_;
    Milestones milestones_;
    std::vector<Mark> marks_;
    std::deque<Hazards> last_hazards_;  // Of the ending's ticks before the last, latest first.
    std::vector<Circle> trail_;         // The culprit, from the last tick back.
};

}  // namespace arcade::game
