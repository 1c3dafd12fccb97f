#include "games/snake/rules/planting.hpp"
#include "games/snake/rules/round.hpp"

namespace arcade::snake {

// Every move is judged before any is made, so no seat's place in the order matters.
void Round::step() {
    ++steps_;
    next_rival_ = setup_.people;
    const std::size_t count = players_.size();
    std::vector<Move> moves(count);
    for (std::size_t index = 0; index < count; ++index) {
        const Direction way = players_[index].turns.take();
        moves[index] = {way, garden_.landing(garden_.snakes[index], way)};
    }
    for (std::size_t index = 0; index < count; ++index) {
        moves[index].is_blocked = garden_.snakes[index].is_alive() && is_blocked(index, moves);
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (!moves[index].is_blocked) continue;
        if (setup_.twists.has(Twist::no_death)) {
            bump(index);
        } else {
            crash(index, moves);
        }
    }
    const int earlier_meals = meals();
    for (std::size_t index = 0; index < count; ++index) {
        if (garden_.snakes[index].is_alive() && !moves[index].is_blocked) advance(index, moves[index]);
    }
    if (setup_.twists.has(Twist::moving_fruit)) move_fruit(garden_, steps_);
    judge();
    if (meals() > earlier_meals && !is_over()) answer_meal(garden_, setup_, meals(), events_);
}

bool Round::is_blocked(std::size_t index, std::span<const Move> moves) const {
    const Move& move = moves[index];
    if (!garden_.is_open(garden_.snakes[index], move.way)) return true;
    for (std::size_t other = 0; other < moves.size(); ++other) {
        const Snake& snake = garden_.snakes[other];
        if (other == index || !snake.is_alive()) continue;
        const bool keeps_its_tail = garden_.item_at(moves[other].to) != nullptr;
        if (moves[other].to == move.to || (keeps_its_tail && snake.covers(move.to))) return true;
    }
    return false;
}

void Round::advance(std::size_t index, const Move& move) {
    Snake& snake = garden_.snakes[index];
    const Item* found = garden_.item_at(move.to);
    if (found && found->kind == ItemKind::fruit) snake.grow(setup_.growth);
    events_.emplace_back(Stepped{index, snake.head()});
    snake.step_to(move.to, move.way);
    if (found) eat(index, *found);
}

void Round::eat(std::size_t index, Item item) {
    Player& player = players_[index];
    Snake& snake = garden_.snakes[index];
    const bool is_fruit = item.kind == ItemKind::fruit;
    std::erase_if(garden_.items, [&](const Item& other) {
        return other.cell == item.cell || (is_fruit && is_fruit_of(other, item.variety));
    });

    const Score worth = (is_fruit ? food_score : bonus_score) * (ticks_left(ItemKind::doubling) > 0 ? 2 : 1);
    const Score points = item.kind == ItemKind::poison ? -std::min(poison_cost, player.points) : worth;
    player.points += points;
    if (is_fruit) ++player.meals;
    if (item.kind == ItemKind::shrink) snake.shrink_to(snake.length() / 2);
    effects_.at(static_cast<std::size_t>(item.kind)) = effect_ticks(item.kind);
    events_.emplace_back(Ate{index, item, points});
}

/// The credit goes to a snake that was run into and goes on itself.
void Round::crash(std::size_t index, std::span<const Move> moves) {
    const Cell to = moves[index].to;
    Crashed crashed{.snake = index, .into = to};
    if (const Snake* owner = board().contains(to) ? garden_.snake_at(to) : nullptr) {
        const auto other = static_cast<std::size_t>(owner - garden_.snakes.data());
        if (!moves[other].is_blocked) {
            crashed.cut_off_by = other;
            ++players_[other].cut_offs;
            players_[other].points += cut_off_score;
        }
    }
    garden_.snakes[index].crash();
    players_[index].crash_step = steps_;
    events_.emplace_back(crashed);
}

void Round::bump(std::size_t index) {
    Snake& snake = garden_.snakes[index];
    snake.bump();
    players_[index].turns = TurnQueue(snake.heading());
    events_.emplace_back(Bumped{index});
}

}  // namespace arcade::snake
