#include "shell/kept_runs.hpp"

#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// Where a run that cannot be read stays in the file, no longer offered.
constexpr std::string_view damaged_slot = "damaged";

}  // namespace

void KeptRuns::refresh() {
    if (context_.launch.autoplay) return;
    runs_ = context_.store.kept_runs();
    std::erase_if(runs_, [](const store::KeptRun& run) { return run.slot == damaged_slot; });
}

const store::KeptRun* KeptRuns::latest(std::string_view game, std::string_view slot) const {
    const auto found = std::ranges::find_if(runs_, [&](const store::KeptRun& run) {
        return (game.empty() || run.game == game) && (slot.empty() || run.slot == slot);
    });
    return found == runs_.end() ? nullptr : &*found;
}

bool KeptRuns::resume(const game::Descriptor& game, store::RunId id) {
    refresh();
    const auto kept = std::ranges::find(runs_, id, &store::KeptRun::id);
    return kept != runs_.end() &&
           settle(game, *kept, [this](const RunPlan& plan) { start_playing(context_, plan); });
}

void KeptRuns::make_way(const game::Descriptor& game, std::string_view slot,
                        const std::function<void()>& start) {
    refresh();
    const store::KeptRun* kept = latest(game.id, slot);
    if (kept == nullptr) return start();
    open_confirmation(context_, game, context_.language("confirm.new-game", lang::number(kept->score)),
                      [this, &game, old = *kept, start] {
                          settle(game, old,
                                 [this](const RunPlan& plan) { context_.store.drop_run(plan.id); });
                          start();
                      });
}

bool KeptRuns::settle(const game::Descriptor& game, store::KeptRun kept,
                      const std::function<void(const RunPlan&)>& use) {
    try {
        const RunPlan plan = from_kept(kept, game);
        enter_score(context_, plan, kept.score);
        use(plan);
        return true;
    } catch (const std::exception&) {
        kept.slot = damaged_slot;
        context_.store.keep_run(kept);
        context_.notify("notice.damaged-run");
        refresh();
        return false;
    }
}

}  // namespace arcade::shell
