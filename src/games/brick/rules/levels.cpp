#include "games/brick/rules/levels.hpp"

#include <utility>

#include "arcade/core/overloaded.hpp"

namespace arcade::brick {
namespace {

constexpr int clearing_points = 2000;
constexpr int ticks_between_levels = 2 * ticks_per_second;
constexpr int stall_ticks = 30 * ticks_per_second;
constexpr int skippable_percent = 80;
/// In our own set only: other people's levels were not drawn for it.
constexpr float pace_per_level = 0.005F;

}  // namespace

Levels::Levels(LevelsDefinition definition)
    : definition_(std::move(definition)), now_(definition_.start), checkpoint_(now_), round_(new_round()) {
    if (round_.board().left() == 0) end_level(false);
}

/// Each level has a seed of its own, so that a run from a checkpoint goes on as an unbroken one would.
Round Levels::new_round() const {
    const float pace = set().is_ours ? 1 + pace_per_level * static_cast<float>(now_.level) : 1;
    return {level(), {difficulty(), scrambled(definition_.seed) + now_.level, pace}};
}

void Levels::tick(const Command& command) {
    const Input& input = command.seats.front();
    events_.clear();
    if (outcome() != Outcome::undecided) return;
    ++statistics_.ticks;
    if (phase_ == Phase::playing) return play(input);
    round_.idle(input);
    if (--ticks_until_next_ == 0) move_on();
}

Outcome Levels::outcome() const {
    if (phase_ == Phase::won) return Outcome::won;
    return phase_ == Phase::lost ? Outcome::lost : Outcome::undecided;
}

bool Levels::is_stalled() const {
    return phase_ == Phase::playing && round_.ticks_without_brick() >= stall_ticks;
}

bool Levels::can_skip() const {
    const Board& board = round_.board();
    const bool is_nearly_clear = 100 * board.left() <= (100 - skippable_percent) * board.left_at_first();
    return is_stalled() || (phase_ == Phase::playing && is_nearly_clear);
}

void Levels::play(const Input& input) {
    if (can_skip() && (input.pressed.has(Action::item_1) || input.pressed.has(Action::use_item))) {
        return end_level(true);
    }
    round_.tick(input);
    events_ = round_.events();
    for (const LevelEvent& event : events_) count(event);
    statistics_.most_balls = std::max(statistics_.most_balls, static_cast<int>(round_.balls().size()));
    if (round_.board().left() == 0) {
        end_level(false);
    } else if (round_.balls().empty()) {
        lose_life();
    }
}

void Levels::count(const LevelEvent& event) {
    std::visit(Overloaded{[this](const BrickDestroyed& destroyed) {
                              now_.score += destroyed.points;
                              ++statistics_.bricks;
                              statistics_.longest_chain = std::max(statistics_.longest_chain, ++chain_);
                          },
                          [this](const BonusCaught& caught) {
                              now_.score += kind_of(caught.bonus).points;
                              ++statistics_.bonuses;
                              statistics_.has_caught.at(row_of(caught.bonus)) = true;
                              if (caught.bonus == Bonus::life)
                                  now_.lives = std::min(now_.lives + 1, most_lives);
                          },
                          [this](const Returned&) { chain_ = 0; }, [](const auto&) {}},
               event);
}

void Levels::lose_life() {
    round_.sweep_up();
    chain_ = 0;
    is_flawless_ = false;
    if (--now_.lives == 0) {
        phase_ = Phase::lost;
        checkpoint_ = {now_.level, difficulty().lives};
    } else {
        round_.serve();
    }
}

void Levels::end_level(bool was_skipped) {
    const bool is_earned = !was_skipped && round_.board().left_at_first() > 0;
    const int points = is_earned ? clearing_points : 0;
    now_.score += points;
    statistics_.cleared += is_earned ? 1 : 0;
    statistics_.flawless += is_earned && is_flawless_ ? 1 : 0;
    const std::size_t next = now_.level + 1;
    statistics_.passed = static_cast<int>(next);
    if (next < set().levels.size()) checkpoint_ = {next, now_.lives, now_.score};
    round_.sweep_up();
    phase_ = Phase::between_levels;
    ticks_until_next_ = ticks_between_levels;
    events_.emplace_back(LevelEnded{points, was_skipped});
}

void Levels::move_on() {
    if (now_.level + 1 == set().levels.size()) {
        phase_ = Phase::won;
        return;
    }
    ++now_.level;
    round_ = new_round();
    phase_ = Phase::playing;
    chain_ = 0;
    is_flawless_ = true;
    events_.emplace_back(LevelBegan{});
    if (round_.board().left() == 0) end_level(false);
}

}  // namespace arcade::brick
