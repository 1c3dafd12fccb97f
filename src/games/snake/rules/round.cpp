#include "games/snake/rules/round.hpp"

namespace arcade::snake {
namespace {

/// By snake. They see less far than the pilot, so that a person can trap them.
constexpr std::array<Temper, 6> tempers{{{}, {14, 3}, {6, 0}, {10, 5}, {4, 4}, {24, 0}}};

}  // namespace

Round::Round(const RunOptions& options, Opening opening)
    : opening_(std::move(opening)),
      garden_(opening_),
      gardener_(garden_, opening_, options.seed),
      moves_(garden_.snakes.size()),
      is_waiting_(options.waits_for_input),
      countdown_(opening_.countdown),
      next_rival_(opening_.people) {
    for (const Snake& snake : garden_.snakes) contenders_.push_back({TurnQueue(snake.heading())});
    gardener_.restock(events_);
    events_.clear();
}

void Round::tick(const Input& first, const Input& second) {
    constexpr int tick_time = 1000;
    events_.clear();
    if (outcome_ != Outcome::undecided || (is_waiting_ && first.pressed.empty() && second.pressed.empty()))
        return;
    is_waiting_ = false;
    if (countdown_ == 0 && ticks_played_ == 0) events_.emplace_back(Started{});
    steer(0, first);
    if (opening_.people > 1) steer(1, second);
    if (countdown_ > 0) {
        --countdown_;
        return;
    }
    steer_a_rival();
    pass_time();

    time_since_step_ += tick_time;
    if (time_since_step_ < step_time() || outcome_ != Outcome::undecided) return;
    time_since_step_ -= step_time();
    step();
}

std::optional<std::size_t> Round::survivor() const {
    const auto living_length = [](const Snake& snake) { return snake.is_alive() ? snake.length() : 0; };
    const auto longest = std::ranges::max_element(garden_.snakes, {}, living_length);
    if (!longest->is_alive() || std::ranges::count(garden_.snakes, longest->length(), living_length) > 1)
        return std::nullopt;
    return static_cast<std::size_t>(longest - garden_.snakes.begin());
}

std::optional<Cell> Round::food() const {
    const auto found = std::ranges::find(garden_.items, ItemKind::fruit, &Item::kind);
    return found == garden_.items.end() ? std::nullopt : std::optional(found->cell);
}

int Round::step_ms() const {
    const Pace& pace = opening_.pace;
    const int usual = std::max(pace.fastest_ms, pace.slowest_ms - pace.ms_less_per_meal * meals());
    return usual * (ticks_left(ItemKind::slow) > 0 ? 3 : 2) / (ticks_left(ItemKind::poison) > 0 ? 3 : 2);
}

float Round::step_progress() const {
    return static_cast<float>(time_since_step_) / static_cast<float>(step_time());
}

void Round::steer(std::size_t seat, const Input& input) {
    const Snake& snake = garden_.snakes[seat];
    Contender& contender = contenders_[seat];
    if (snake.is_alive() && contender.steering.steer(input, garden_, snake, contender.turns))
        events_.emplace_back(Turned{});
}

void Round::steer_a_rival() {
    if (next_rival_ == contenders_.size()) return;
    const std::size_t index = next_rival_++;
    const Snake& snake = garden_.snakes[index];
    if (snake.is_alive()) contenders_[index].turns.push(navigator_.choose(garden_, snake, tempers.at(index)));
}

void Round::pass_time() {
    ++ticks_played_;
    gardener_.age_items();
    const int earlier_step_ms = step_ms();
    for (int& ticks : effects_) ticks = std::max(0, ticks - 1);
    time_since_step_ = time_since_step_ * step_ms() / earlier_step_ms;

    if (opening_.twists.has(Twist::no_death) && ticks_played_ == no_death_ticks) outcome_ = Outcome::won;
    if (ticks_played_ == opening_.spurt_tick) {
        for (Snake& snake : garden_.snakes) snake.grow(static_cast<int>(board().area()));
        events_.emplace_back(SpurtBegan{});
    }
}

void Round::judge() {
    const auto living = std::ranges::count_if(garden_.snakes, &Snake::is_alive);
    if (std::ranges::none_of(std::span(garden_.snakes).first(opening_.people), &Snake::is_alive)) {
        outcome_ = Outcome::lost;
    } else if ((living == 1 && garden_.snakes.size() > 1) || meals() == opening_.goal) {
        outcome_ = Outcome::won;
    } else if (gardener_.restock(events_); !food() && garden_.snakes.size() == 1) {
        outcome_ = Outcome::won;
        events_.emplace_back(FilledBoard{});
    }
}

}  // namespace arcade::snake
