#pragma once

#include "arcade/core/command_log.hpp"
#include "shell/runs/progress.hpp"
#include "shell/settings.hpp"

namespace arcade::shell {

/// Keeps one run's row up to date: its log, its state, its entry and what it adds to the totals, all in one
/// save.
class Bookkeeper {
public:
    struct Ledger {
        store::Store& store;
        Progress& progress;
        const Setting<std::string>& player_name;
    };

    /// `run` is the row as it stands. A simulation at tick 0, or one that comes with its `earlier_log`, is
    /// saved at once.
    Bookkeeper(Ledger ledger, const store::StoredRun& run, const game::Simulation& simulation,
               std::string earlier_log);

    /// Takes down the command of the tick just played, and saves if it is time.
    void note(const Command& command);
    /// Writes whatever has happened since the last save, and keeps the run again if another window has
    /// replaced it.
    void save();

    [[nodiscard]] std::int64_t saves() const { return saves_; }
    /// Whether another window has played on from the last save.
    [[nodiscard]] bool is_overtaken() const;

private:
    [[nodiscard]] bool can_go_on() const;
    void write();
    void write(std::string piece);
    void count(Tallies& tallies) const;
    /// Returns whether that earned an achievement.
    bool take_tallies();

    Ledger ledger_;
    const game::Simulation& simulation_;
    Id id_;
    std::shared_ptr<const store::RunPlan> plan_;
    std::int64_t saves_;
    std::int64_t saved_ticks_;
    LogWriter log_;
    store::Counts gains_;
    Tallies counted_;
    Tallies tallies_;  // Kept only so that a tick allocates nothing.
};

}  // namespace arcade::shell
