#include "games/snake/rules/run.hpp"

namespace arcade::snake {

Run::Run(const RunOptions& options, Course course) : course_(std::move(course)), seed_(options.seed) {
    begin_round(options.waits_for_input || !options.resume_point.empty());
}

void Run::tick(const Input& first, const Input& second) {
    const bool was_over = round_->outcome() != Outcome::undecided;
    const std::int64_t earlier_ticks = round_->ticks_played();
    round_->tick(first, second);
    feats_.ticks += round_->ticks_played() - earlier_ticks;
    count_feats();
    if (was_over) {
        if (outcome_ == Outcome::undecided && --pause_left_ == 0) begin_round(match() == nullptr);
    } else if (round_->outcome() != Outcome::undecided) {
        outcome_ = std::visit([this](auto& course) { return course.settle(*round_); }, course_);
        pause_left_ = pause_ticks;
        if (outcome_ == Outcome::undecided) ++revision_;
    }
}

void Run::play_on() {
    if (!can_play_on()) return;
    std::get<Maze>(course_).start_over();
    outcome_ = Outcome::undecided;
    pause_left_ = 1;
    ++revision_;
}

Score Run::score() const {
    const bool is_banked = round_->outcome() != Outcome::undecided && !std::holds_alternative<Solo>(course_);
    return std::visit([](const auto& course) { return course.banked(); }, course_) +
           (is_banked ? 0 : round_->score());
}

void Run::begin_round(bool waits_for_input) {
    // A maze's fruit depends on the board alone, so that a run that is continued meets the same.
    const auto salt = static_cast<std::uint64_t>(maze() ? maze()->checkpoint().board : round_number_);
    ++round_number_;
    round_ = std::make_unique<Round>(
        RunOptions{.seed = seed_ ^ scrambled(salt), .waits_for_input = waits_for_input},
        std::visit([](const auto& course) { return course.opening(); }, course_));
}

void Run::count_feats() {
    feats_.longest = std::max(feats_.longest, round_->snake().length());
    for (const Event& event : round_->events()) {
        if (std::holds_alternative<Turned>(event)) ++feats_.turns;
        if (const auto* crashed = std::get_if<Crashed>(&event); crashed && crashed->cut_off_by == 0U)
            ++feats_.cut_offs;
        const auto* ate = std::get_if<Ate>(&event);
        if (!ate || ate->snake != 0) continue;
        if (ate->item.kind == ItemKind::fruit) ++feats_.fruit;
        if (auto* maze = std::get_if<Maze>(&course_); maze && ate->item.kind == ItemKind::life) {
            maze->gain_life();
            ++revision_;
        }
    }
}

}  // namespace arcade::snake
