#include "shell/runs/progress.hpp"

namespace arcade::shell {
namespace {

std::int64_t progress_toward(const game::Achievement& achievement, store::Count count) {
    const bool is_total = achievement.over == game::Achievement::Over::all_runs;
    return std::clamp<std::int64_t>(is_total ? count.total : count.best, 0, achievement.goal);
}

}  // namespace

Progress::Progress(const game::Descriptor& game, store::Store& store)
    : game_(game), store_(store), counts_(store.counts(game.id)) {}

store::Count Progress::count(std::string_view tally) const {
    const auto found = counts_.find(tally);
    return found == counts_.end() ? store::Count{} : found->second;
}

std::int64_t Progress::toward(const game::Achievement& achievement) const {
    return progress_toward(achievement, count(achievement.tally));
}

bool Progress::add(std::string_view tally, store::Count gain) {
    const store::Count before = count(tally);
    const std::size_t earned_before = earned_.size();
    add_gain(counts_, tally, gain);
    for (const game::Achievement& achievement : game_.achievements) {
        if (achievement.tally == tally && progress_toward(achievement, before) < achievement.goal &&
            has_earned(achievement))
            earned_.push_back(&achievement);
    }
    return earned_.size() > earned_before;
}

void Progress::reload() {
    // Never lower: the store may be out of reach, or a second behind the present run.
    for (const auto& [tally, stored] : store_.counts(game_.id)) {
        store::Count& count = counts_[tally];
        count = {std::max(count.total, stored.total), std::max(count.best, stored.best)};
    }
}

}  // namespace arcade::shell
