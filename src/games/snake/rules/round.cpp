#include "games/snake/rules/round.hpp"

#include "games/snake/rules/navigation.hpp"
#include "games/snake/rules/planting.hpp"

namespace arcade::snake {
namespace {

/// By snake. They see less far than the pilot, so that a person can trap them.
constexpr std::array<Skill, 6> rival_skills{{{}, {14, 3}, {6, 0}, {10, 5}, {4, 4}, {24, 0}}};

}  // namespace

Round::Round(RoundStart start, Setup setup)
    : setup_(std::move(setup)),
      garden_(setup_, start.seed),
      is_waiting_(start.waits_for_input),
      countdown_(setup_.countdown),
      next_rival_(setup_.people) {
    for (const Snake& snake : garden_.snakes) players_.push_back({TurnQueue(snake.heading())});
    restock(garden_, setup_, events_);
    events_.clear();
}

void Round::tick(const Command& command) {
    constexpr int tick_time = 1000;
    events_.clear();
    const auto seats = std::span(command.seats).first(setup_.people);
    if (is_over() || (is_waiting_ && std::ranges::all_of(seats, &Actions::empty, &Input::pressed))) return;
    is_waiting_ = false;
    if (countdown_ == 0 && ticks_played_ == 0) events_.emplace_back(Started{});
    for (std::size_t seat = 0; seat < seats.size(); ++seat) steer(seat, seats[seat]);
    if (countdown_ > 0) {
        --countdown_;
        return;
    }
    steer_a_rival();
    pass_time();

    time_since_step_ += tick_time;
    if (time_since_step_ < step_time() || is_over()) return;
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
    const Pace& pace = setup_.pace;
    const int usual = std::max(pace.fastest_ms, pace.slowest_ms - pace.ms_less_per_meal * meals());
    return usual * (ticks_left(ItemKind::slow) > 0 ? 3 : 2) / (ticks_left(ItemKind::poison) > 0 ? 3 : 2);
}

float Round::step_progress() const {
    return static_cast<float>(time_since_step_) / static_cast<float>(step_time());
}

void Round::steer(std::size_t seat, const Input& input) {
    const Snake& snake = garden_.snakes[seat];
    Player& player = players_[seat];
    if (snake.is_alive() && player.steering.steer(input, garden_, snake, player.turns))
        events_.emplace_back(Turned{});
}

void Round::steer_a_rival() {
    if (next_rival_ == players_.size()) return;
    const std::size_t index = next_rival_++;
    const Snake& snake = garden_.snakes[index];
    if (snake.is_alive()) players_[index].turns.push(navigate(garden_, snake, rival_skills.at(index)));
}

void Round::pass_time() {
    ++ticks_played_;
    age_items(garden_);
    const int earlier_step_ms = step_ms();
    for (int& ticks : effects_) ticks = std::max(0, ticks - 1);
    time_since_step_ = time_since_step_ * step_ms() / earlier_step_ms;

    if (is_out_of_time()) outcome_ = score() > 0 ? Outcome::won : Outcome::lost;
    if (ticks_played_ == setup_.spurt_tick) {
        for (Snake& snake : garden_.snakes) snake.grow(static_cast<int>(board().area()));
        events_.emplace_back(SpurtBegan{});
    }
}

void Round::judge() {
    const auto living = std::ranges::count_if(garden_.snakes, &Snake::is_alive);
    if (std::ranges::none_of(std::span(garden_.snakes).first(setup_.people), &Snake::is_alive)) {
        outcome_ = Outcome::lost;
    } else if ((living == 1 && garden_.snakes.size() > 1) || meals() == setup_.goal) {
        outcome_ = Outcome::won;
    } else {
        restock(garden_, setup_, events_);
        if (!food() && garden_.snakes.size() == 1) outcome_ = Outcome::won;
    }
}

}  // namespace arcade::snake
