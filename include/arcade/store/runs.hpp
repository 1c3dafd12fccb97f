#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "arcade/core/identity.hpp"
#include "arcade/core/run.hpp"

// A run is one row from its first tick. Its score entry, its daily result and Continue are views of that row.
namespace arcade::store {

/// A day in UTC.
using Day = std::chrono::sys_days;

struct Count {
    std::int64_t total = 0;  ///< Over all runs.
    std::int64_t best = 0;   ///< In any one.
};

using Counts = std::map<std::string, Count, std::less<>>;

/// Adds to the tally's total, and raises its best.
void add_gain(Counts& counts, std::string_view tally, Count gain);

/// What a run is, which never changes.
struct RunPlan {
    enum class Kind : std::uint8_t {
        play,
        practice,  ///< It earns nothing.
        trial,     ///< Begun by a change to its levels, and ended by the next unless it has got somewhere.
    };

    RunSpec spec;
    Kind kind = Kind::play;
    std::optional<std::string> table;  ///< The `options` of its top ten, if it enters one.
    std::optional<Day> daily;          ///< The day whose challenge it is.
    std::string retry_start;           ///< The start point of another run like it.

    friend bool operator==(const RunPlan&, const RunPlan&) = default;
};

/// Where a run stands.
struct RunState {
    std::int64_t saves = 0;  ///< One more with each save, which tells whether another window has played on.
    std::int64_t ticks = 0;
    Score score = 0;
    bool is_kept = false;  ///< It can be continued. If not, the next two are not stored.
    std::string saved;     ///< The simulation's bytes. Empty if they are lost, or it is from format 1.
    std::string start_point;
    std::string hash;  ///< Of the simulation.

    friend bool operator==(const RunState&, const RunState&) = default;
};

struct StoredRun {
    Id id = 0;
    RunPlan plan;
    RunState state;
};

/// All that has happened in a run since its last save.
struct RunSave {
    Id id = 0;
    std::shared_ptr<const RunPlan> plan;
    RunState state;
    /// Where `log` begins. From 0 it replaces the plan and the log that the row may have had.
    std::int64_t from_tick = 0;
    std::string log;   ///< One piece.
    Counts gains;      ///< To add to each total, and to raise each best to.
    std::string name;  ///< For its entry, unless that has one.
};

/// A run, and the pieces of its log in order.
struct Recording {
    StoredRun run;
    std::vector<std::string> log;
};

}  // namespace arcade::store
