#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

Rules::Rules(const Setup& setup) : ladder_(setup.ladder), pile_(ladder_), dropper_(ladder_, setup.seed) {
    for (const Placement& placement : setup.fruits) {
        pile_.add(placement.level, placement.motion);
        highest_level_ = std::max(highest_level_, placement.level);
    }
}

void Rules::tick(const Input& input) {
    events_.clear();
    if (outcome_ != Outcome::undecided) return;
    ++ticks_;
    pile_.tick(events_);
    dropper_.tick(input, pile_, events_);
    score_merges();
    decide_outcome();
}

void Rules::play_on() {
    if (can_play_on()) outcome_ = Outcome::undecided;
}

void Rules::score_merges() {
    for (const Event& event : events_) {
        if (const auto* merge = std::get_if<Merged>(&event)) {
            score_ += merge->level;
            ++merges_;
        }
    }
}

void Rules::decide_outcome() {
    for (const Fruit& fruit : pile_.fruits()) {
        if (fruit.level <= highest_level_) continue;
        highest_level_ = fruit.level;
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
