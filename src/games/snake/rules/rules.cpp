#include "games/snake/rules/rules.hpp"

namespace arcade::snake {

Rules::Rules(RoundStart start, Course course)
    : course_(std::move(course)), seed_(start.seed), round_(new_round(start.waits_for_input)) {}

void Rules::tick(const Command& command) {
    const bool was_over = round_.is_over();
    const std::int64_t earlier_ticks = round_.ticks_played();
    round_.tick(command);
    if (!was_over) {
        statistics_.ticks += round_.ticks_played() - earlier_ticks;
        answer_events();
        if (round_.is_over()) end_round();
    } else if (outcome_ == Outcome::undecided && --pause_left_ == 0) {
        ++round_number_;
        round_ = new_round(match() == nullptr);
    }
}

Score Rules::score() const {
    return std::visit([this](const auto& course) { return course.score(round_); }, course_);
}

Round Rules::new_round(bool waits_for_input) const {
    // A maze's fruit depends on the board alone, so that a run from its start point meets the same.
    const auto salt = static_cast<std::uint64_t>(maze() ? maze()->checkpoint().board : round_number_ - 1);
    return Round({.seed = seed_ ^ scrambled(salt), .waits_for_input = waits_for_input},
                 std::visit([](const auto& course) { return course.setup(); }, course_));
}

void Rules::answer_events() {
    const std::size_t people = round_.setup().people;
    for (const Snake& snake : std::span(round_.garden().snakes).first(people))
        statistics_.longest = std::max(statistics_.longest, static_cast<int>(snake.length()));
    for (const Event& event : round_.events()) {
        if (std::holds_alternative<Turned>(event)) ++statistics_.turns;
        const auto* crashed = std::get_if<Crashed>(&event);
        if (crashed && crashed->cut_off_by.value_or(people) < people) ++statistics_.cut_offs;
        const auto* ate = std::get_if<Ate>(&event);
        if (!ate || ate->snake >= people) continue;
        if (ate->item.kind == ItemKind::fruit) ++statistics_.fruit;
        if (maze() && ate->item.kind == ItemKind::life) std::get<Maze>(course_).gain_life();
    }
}

void Rules::end_round() {
    if (maze() && round_.outcome() == Outcome::won) {
        ++statistics_.boards_cleared;
        statistics_.last_board_cleared = maze()->checkpoint().board;
    }
    outcome_ = std::visit([this](auto& course) { return course.settle(round_); }, course_);
    pause_left_ = pause_ticks;
}

}  // namespace arcade::snake
