#pragma once

#include "shell/context.hpp"

namespace arcade::shell {

/// The unfinished runs that a screen offers. What it does with them goes by the store's latest word, since
/// another window may have played on.
class KeptRuns {
public:
    explicit KeptRuns(Context& context) : context_(context) { refresh(); }

    void refresh();

    /// The one left last, of any game or of `game`, and in any slot or in `slot`; null if there is none.
    [[nodiscard]] const store::KeptRun* latest(std::string_view game = {}, std::string_view slot = {}) const;

    /// Plays on from it. Returns false if it is gone; or damaged, which the player is told.
    bool resume(const game::Descriptor& game, store::RunId id);

    /// Calls `start`. If a run is kept in `slot`, that asks first and ends it, and its score counts.
    void make_way(const game::Descriptor& game, std::string_view slot, const std::function<void()>& start);

private:
    /// Enters its score, which a killed run has not done yet, and hands its plan to `use`.
    bool settle(const game::Descriptor& game, store::KeptRun kept,
                const std::function<void(const RunPlan&)>& use);

    Context& context_;
    std::vector<store::KeptRun> runs_;
};

}  // namespace arcade::shell
