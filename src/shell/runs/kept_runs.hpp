#pragma once

#include <set>

#include "shell/runs/plan.hpp"

namespace arcade::shell {

/// A run that can be continued, as it would come back.
struct KeptRun {
    /// If its log no longer fits the rules, the plan is that of a run from its latest start point.
    store::StoredRun row;
    GameHost* host;
    /// Neither is there if the run cannot be read just now.
    std::optional<Selection> selection;
    std::shared_ptr<const game::Simulation> simulation;

    [[nodiscard]] Score score() const { return simulation ? simulation->score() : row.state.score; }
    /// "Continue · 7,740"
    [[nodiscard]] std::string label(const lang::Language& language) const;
    /// Which run it is, but for its game and score: "Campaign · Easy · Falcon · Stage 2".
    [[nodiscard]] std::string describe(const lang::Language& language) const;
};

/// The kept runs, latest first, as they were at the last `refresh`. Another window may change them at any
/// time, so whoever acts on one refreshes first.
class KeptRuns {
public:
    /// If they are not `on_offer`, as when the computer plays, there are none.
    KeptRuns(store::Store& store, Games& games, Feedback& feedback, bool on_offer)
        : store_(store), games_(games), feedback_(feedback), on_offer_(on_offer) {}

    /// Tells the player, once a launch, of each run that cannot be read; and ends those that only earlier
    /// rules could play.
    void refresh();

    [[nodiscard]] std::span<const KeptRun> all() const { return runs_; }

    // Each passes over runs that cannot be read, and gives null if there is none.
    [[nodiscard]] const KeptRun* find(Id run) const;
    [[nodiscard]] const KeptRun* latest() const;
    [[nodiscard]] const KeptRun* latest_of(const game::Descriptor& game) const;
    [[nodiscard]] const KeptRun* latest_in(std::string_view slot) const;
    [[nodiscard]] std::vector<const KeptRun*> all_in(std::string_view slot) const;

    /// As `Store::end_run`.
    void end(Id run, std::int64_t saves) { store_.end_run(run, saves); }

private:
    [[nodiscard]] KeptRun read(store::StoredRun row, GameHost& host);
    [[nodiscard]] const KeptRun* first(const std::function<bool(const KeptRun&)>& wanted) const;

    store::Store& store_;
    Games& games_;
    Feedback& feedback_;
    bool on_offer_;
    std::vector<KeptRun> runs_;
    std::set<Id> reported_;
};

}  // namespace arcade::shell
