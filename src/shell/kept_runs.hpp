#pragma once

#include "shell/context.hpp"

namespace arcade::shell {

/// The unfinished runs, as they stood when this was made.
class KeptRuns {
public:
    explicit KeptRuns(Context& context) : context_(&context), runs_(context.store.kept_runs()) {}

    /// The one left last, of any game or of `game`, and in any slot or in `slot`; null if there is none.
    [[nodiscard]] const store::KeptRun* latest(std::string_view game = {}, std::string_view slot = {}) const;

    /// Plays on from it. One that is damaged is dropped, and the player is told.
    void resume(const game::Descriptor& game, store::RunId id);

    /// Ends all that are in the slot. Their scores count.
    void abandon(const game::Descriptor& game, std::string_view slot);

private:
    Context* context_;
    std::vector<store::KeptRun> runs_;
};

}  // namespace arcade::shell
