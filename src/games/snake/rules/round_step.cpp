#include "games/snake/rules/round.hpp"

namespace arcade::snake {

// Every move is judged before any is made, so no seat's place in the order matters.
void Round::step() {
    ++steps_;
    next_rival_ = opening_.people;
    const std::size_t count = moves_.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Direction way = contenders_[index].turns.take();
        moves_[index] = {way, garden_.landing(garden_.snakes[index], way)};
    }
    for (std::size_t index = 0; index < count; ++index) {
        moves_[index].is_blocked = garden_.snakes[index].is_alive() && is_blocked(index);
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (!moves_[index].is_blocked) continue;
        if (opening_.twists.has(Twist::no_death)) {
            bump(index);
        } else {
            crash(index);
        }
    }
    const int earlier_meals = meals();
    for (std::size_t index = 0; index < count; ++index) {
        if (garden_.snakes[index].is_alive() && !moves_[index].is_blocked) advance(index);
    }
    gardener_.move_fruit(steps_);
    judge();
    if (meals() > earlier_meals && outcome_ == Outcome::undecided) gardener_.answer_meal(meals(), events_);
}

bool Round::is_blocked(std::size_t index) const {
    const Move& move = moves_[index];
    if (!garden_.is_open(garden_.snakes[index], move.way)) return true;
    for (std::size_t other = 0; other < moves_.size(); ++other) {
        const Snake& snake = garden_.snakes[other];
        if (other == index || !snake.is_alive()) continue;
        const bool keeps_its_tail = garden_.item_at(moves_[other].to) != nullptr;
        if (moves_[other].to == move.to || (keeps_its_tail && snake.covers(move.to))) return true;
    }
    return false;
}

void Round::advance(std::size_t index) {
    Snake& snake = garden_.snakes[index];
    const Move& move = moves_[index];
    const Item* found = garden_.item_at(move.to);
    if (found && found->kind == ItemKind::fruit) snake.grow(opening_.growth);
    events_.emplace_back(Stepped{index, snake.head(), snake.growth() > 0});
    snake.step_to(move.to, move.way);
    if (found) eat(index, *found);
}

void Round::eat(std::size_t index, Item item) {
    Contender& contender = contenders_[index];
    Snake& snake = garden_.snakes[index];
    const bool is_fruit = item.kind == ItemKind::fruit;
    std::erase_if(garden_.items, [&](const Item& other) {
        return other.cell == item.cell || (is_fruit && is_fruit_of(other, item.variety));
    });

    const Score worth = (is_fruit ? food_score : bonus_score) * (ticks_left(ItemKind::doubling) > 0 ? 2 : 1);
    const Score points = item.kind == ItemKind::poison ? -std::min(poison_cost, contender.points) : worth;
    contender.points += points;
    if (is_fruit) ++contender.meals;
    if (item.kind == ItemKind::shrink) snake.shrink_to(snake.length() / 2);
    effects_.at(static_cast<std::size_t>(item.kind)) = effect_ticks(item.kind);
    events_.emplace_back(Ate{index, item, points});
}

/// The credit goes to a snake that was run into and goes on itself.
void Round::crash(std::size_t index) {
    const Cell to = moves_[index].to;
    Crashed crashed{.snake = index};
    if (const Snake* owner = board().contains(to) ? garden_.snake_at(to) : nullptr) {
        const auto other = static_cast<std::size_t>(owner - garden_.snakes.data());
        if (!moves_[other].is_blocked) {
            crashed.cut_off_by = other;
            ++contenders_[other].cut_offs;
            contenders_[other].points += cut_off_score;
        }
    }
    garden_.snakes[index].die();
    events_.emplace_back(crashed);
}

/// It waits, and sheds a cell, so that a snake that has shut itself in gets out again.
void Round::bump(std::size_t index) {
    Snake& snake = garden_.snakes[index];
    snake.shrink_to(snake.length() - 1);
    contenders_[index].turns = TurnQueue(snake.heading());
    events_.emplace_back(Bumped{});
}

}  // namespace arcade::snake
