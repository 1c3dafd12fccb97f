#include "shell/kept_runs.hpp"

#include "shell/screens/screens.hpp"

namespace arcade::shell {

const store::KeptRun* KeptRuns::latest(std::string_view game, std::string_view slot) const {
    const auto found = std::ranges::find_if(runs_, [&](const store::KeptRun& run) {
        return (game.empty() || run.game == game) && (slot.empty() || run.slot == slot);
    });
    return found == runs_.end() ? nullptr : &*found;
}

void KeptRuns::resume(const game::Descriptor& game, store::RunId id) {
    const auto kept = std::ranges::find(runs_, id, &store::KeptRun::id);
    if (kept == runs_.end()) return;
    try {
        start_playing(*context_, from_kept(*kept, game));
    } catch (const std::exception&) {
        context_->store.drop_run(id);
        runs_.erase(kept);
        context_->notify("notice.damaged-run");
    }
}

void KeptRuns::abandon(const game::Descriptor& game, std::string_view slot) {
    for (const store::KeptRun& kept : runs_) {
        if (kept.game != game.id || kept.slot != slot) continue;
        try {
            // A run that was killed rather than left has no entry yet.
            const Selection selection = from_kept(kept, game).selection;
            if (kept.score > 0 && context_->host_of(game).ranks(selection)) {
                context_->store.record(kept.id, selection.table(), kept.score,
                                       context_->settings.player_name.get());
            }
        } catch (const std::exception&) {
            context_->notify("notice.damaged-run");
        }
        context_->store.drop_run(kept.id);
    }
}

}  // namespace arcade::shell
