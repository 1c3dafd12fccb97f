#include "shell/progress.hpp"

#include <utility>

namespace arcade::shell {
namespace {

void add_rise(store::Counts& counts, game::Tally tally, std::int64_t before) {
    auto entry = counts.find(tally.id);
    if (entry == counts.end()) entry = counts.emplace(tally.id, store::Count{}).first;
    entry->second.total += tally.count - before;
    entry->second.best = std::max(entry->second.best, tally.count);
}

}  // namespace

Progress::Progress(const game::Descriptor& game, store::Store& store)
    : game_(game), store_(store), counts_(store.counts(game.id)) {}

store::Count Progress::count(std::string_view tally) const {
    const auto found = counts_.find(tally);
    return found == counts_.end() ? store::Count{} : found->second;
}

std::int64_t Progress::toward(const game::Achievement& achievement) const {
    const store::Count so_far = count(achievement.tally);
    return std::clamp<std::int64_t>(
        achievement.over == game::Achievement::Over::all_runs ? so_far.total : so_far.best, 0,
        achievement.goal);
}

void Progress::rise(game::Tally tally, std::int64_t before, std::vector<const game::Achievement*>& earned) {
    const auto first_new = std::ssize(earned);
    for (const game::Achievement& achievement : game_.achievements) {
        if (achievement.tally == tally.id && !has_earned(achievement)) earned.push_back(&achievement);
    }
    add_rise(counts_, tally, before);
    add_rise(unsaved_, tally, before);
    const auto is_still_ahead = [this](const game::Achievement* achievement) {
        return !has_earned(*achievement);
    };
    earned.erase(std::remove_if(earned.begin() + first_new, earned.end(), is_still_ahead), earned.end());
}

void Progress::reload() {
    save();
    for (const auto& [tally, stored] : store_.counts(game_.id)) {
        store::Count& count = counts_[tally];
        count = {std::max(count.total, stored.total), std::max(count.best, stored.best)};
    }
}

void Progress::save() {
    if (!unsaved_.empty()) store_.add_counts(game_.id, std::exchange(unsaved_, {}));
}

}  // namespace arcade::shell
