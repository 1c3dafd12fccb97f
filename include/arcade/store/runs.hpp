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
        practice,    ///< It earns nothing.
        trial,       ///< Begun by a change to its levels, and ended by the next unless it has got somewhere.
        taken_over,  ///< Practice from a moment of a replay, whose log up to there it has.
    };

    [[nodiscard]] bool earns() const { return kind == Kind::play || kind == Kind::trial; }

    RunSpec spec;
    Kind kind = Kind::play;
    std::optional<std::string> table;  ///< The `options` of its top ten, if it enters one.
    std::optional<Day> daily;          ///< The day whose challenge it is.
    std::string retry_start;           ///< The start point of another run like it.
    Score goal = 0;                    ///< The score to beat in a challenge or a race.
    Id rival = 0;                      ///< The recorded run that it races, if any.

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
    std::string name;  ///< Of who plays it, unless it has one.
};

/// What can still be shown of a run that later rules cannot play.
struct Keepsake {
    std::string figures;  ///< JSON: a phrase and a value for each.
    std::string picture;
};

/// A run that can be watched.
struct Recording {
    StoredRun run;
    std::vector<std::string> log;  ///< Its pieces, in order.
    std::string name;
    std::string date;  ///< As an entry has them.
    std::string local_day;
    bool is_pinned = false;
    Keepsake keepsake;
};

/// How many of the latest runs stay recorded, besides those that are kept, pinned or in a top ten.
inline constexpr std::int64_t latest_recordings = 50;

}  // namespace arcade::store
