#include "games/fruit/rules/rules.hpp"

#include <utility>

#include "games/fruit/rules/tilt.hpp"

namespace arcade::fruit {
namespace {

/// Merges less than this many ticks apart are one chain.
constexpr int chain_gap = 34;

}  // namespace

Rules::Rules(const Setup& setup)
    : ladder_(setup.ladder),
      can_tilt_(setup.can_tilt),
      pile_(ladder_, setup.fruits),
      dropper_(ladder_, setup.seed, setup.stance),
      progress_(setup.progress) {
    for (const Placement& placement : setup.fruits) {
        progress_.highest_level = std::max(progress_.highest_level, placement.level);
    }
}

void Rules::tick(const Command& command) {
    const Input& input = command.seats.front();
    events_.clear();
    if (command.plays_on && can_play_on()) outcome_ = Outcome::undecided;
    if (outcome_ != Outcome::undecided) return;
    ++progress_.ticks;
    if (can_tilt_) pile_.set_pull(pull_of(input));
    pile_.tick(events_);
    dropper_.tick(input, pile_, events_);
    for (Event& event : events_) {
        if (auto* merge = std::get_if<Merged>(&event)) count(*merge);
        if (std::holds_alternative<Dropped>(event)) ++statistics_.drops;
    }
    decide_outcome();
}

void Rules::count(Merged& merge) {
    chain_ = ticks() - std::exchange(merged_at_, ticks()) < chain_gap ? chain_ + 1 : 1;
    merge.chain = chain_;
    progress_.score += merge.level;
    ++progress_.merges;
    ++statistics_.merges;
    statistics_.longest_chain = std::max(statistics_.longest_chain, chain_);
    if (pile_.pull() != 0) ++statistics_.tilted_merges;
    if (merge.level + 1 == ladder_.levels) ++statistics_.last_levels_made;
    if (merge.level == ladder_.levels) ++statistics_.last_levels_merged;
}

void Rules::decide_outcome() {
    for (const Fruit& fruit : pile_.fruits()) {
        if (fruit.level <= progress_.highest_level) continue;
        progress_.highest_level = fruit.level;
        if (fruit.level < ladder_.levels) continue;
        outcome_ = Outcome::won;
        events_.emplace_back(Won{fruit.now.at});
        return;
    }
    if (!is_overflowing()) return;
    outcome_ = Outcome::lost;
    events_.emplace_back(Overflowed{});
}

}  // namespace arcade::fruit
