#include "games/snake/rules/navigator.hpp"

#include <limits>
#include <utility>

namespace arcade::snake {
namespace {

bool is_opponent(const Snake& other, const Snake& snake) {
    return &other != &snake && other.is_alive();
}

bool may_meet_a_head(const Garden& garden, const Snake& snake, Cell cell) {
    return std::ranges::any_of(garden.snakes, [&](const Snake& other) {
        return is_opponent(other, snake) && steps_between(other.head(), cell) == 1;
    });
}

}  // namespace

Direction Navigator::choose(const Garden& garden, const Snake& snake, Temper temper) {
    board_ = garden.terrain.board();
    places_.assign(board_.area(), {});
    frontier_.reserve(board_.area());
    search_ = 0;
    mark_bodies(garden);
    mark_items(garden, snake);
    mark_ambushes(garden, snake, temper.ambush_reach);

    const int enough_room =
        std::min(temper.foresight, 2 * (static_cast<int>(snake.length()) + snake.growth()) + 30);
    Direction best = snake.heading();
    int best_worth = std::numeric_limits<int>::min();
    for (const Direction way :
         {snake.heading(), clockwise(snake.heading()), anticlockwise(snake.heading())}) {
        if (!garden.is_open(snake, way)) continue;
        const int way_worth = worth(garden, snake, way, enough_room) - whims_.below(temper.whim + 1);
        if (way_worth <= best_worth) continue;
        best = way;
        best_worth = way_worth;
    }
    return best;
}

void Navigator::mark_bodies(const Garden& garden) {
    constexpr int slack = 3;  // A meal on the way holds the tail up.
    for (const Snake& snake : garden.snakes) {
        if (!snake.is_alive()) continue;
        int free_at = static_cast<int>(snake.length()) + snake.growth() + slack;
        for (const Cell cell : snake.body()) at(cell).free_at = free_at--;
    }
}

void Navigator::mark_items(const Garden& garden, const Snake& snake) {
    constexpr int fruit_detour = 4;
    constexpr int lost_race_detour = 14;
    for (const Item& item : garden.items) {
        const auto is_nearer = [&](const Snake& other) {
            return is_opponent(other, snake) &&
                   steps_between(other.head(), item.cell) < steps_between(snake.head(), item.cell);
        };
        if (item.kind == ItemKind::poison) {
            at(item.cell).free_at = never;
        } else if (is_bonus(item.kind)) {
            at(item.cell).detour = 0;
        } else {
            at(item.cell).detour =
                std::ranges::any_of(garden.snakes, is_nearer) ? lost_race_detour : fruit_detour;
        }
    }
}

/// The first cell in each other snake's path that this one can reach sooner.
void Navigator::mark_ambushes(const Garden& garden, const Snake& snake, int farthest) {
    for (const Snake& other : garden.snakes) {
        if (!is_opponent(other, snake)) continue;
        Cell cell = other.head();
        for (int ahead = 1; ahead <= farthest; ++ahead) {
            cell = cell + other.heading();
            if (!garden.terrain.is_grass(cell) || garden.snake_at(cell)) break;
            if (steps_between(snake.head(), cell) >= ahead) continue;
            at(cell).detour = 3;
            break;
        }
    }
}

int Navigator::worth(const Garden& garden, const Snake& snake, Direction way, int enough_room) {
    constexpr int full_room = 100 * never;
    const Cell next = garden.landing(snake, way);
    const Item* item = garden.item_at(next);
    const Prospect prospect = explore(garden.terrain, next, enough_room);
    return full_room * std::min(prospect.room, enough_room) / enough_room - prospect.steps_to_prize -
           (may_meet_a_head(garden, snake, next) ? full_room / 2 : 0) -
           (item && item->kind == ItemKind::poison ? 2 * never : 0);
}

/// A breadth-first search that knows when the bodies will have left each cell. Shut in, it goes on through
/// the cell that opens first, if there is room to idle until then.
Navigator::Prospect Navigator::explore(const Terrain& terrain, Cell start, int enough_room) {
    Prospect prospect;
    Reached gate{.step = never};
    ++search_;
    frontier_.clear();
    reach({start, 1});
    while (prospect.room < std::ssize(frontier_)) {
        const auto [cell, step] = frontier_[static_cast<std::size_t>(prospect.room++)];
        if (prospect.room > enough_room && step >= prospect.steps_to_prize) break;
        prospect.steps_to_prize = std::min(prospect.steps_to_prize, step + at(cell).detour);
        for (const Direction way : directions) {
            const Cell next = terrain.beyond(cell, way);
            if (!terrain.is_grass(next) || at(next).search == search_) continue;
            if (at(next).free_at <= step + 1) {
                reach({next, step + 1});
            } else if (at(next).free_at < gate.step) {
                gate = {next, at(next).free_at};
            }
        }
        if (prospect.room == std::ssize(frontier_) && 3 * gate.step <= 2 * prospect.room) {
            reach(std::exchange(gate, {.step = never}));
        }
    }
    return prospect;
}

void Navigator::reach(Reached reached) {
    if (std::exchange(at(reached.cell).search, search_) != search_) frontier_.push_back(reached);
}

}  // namespace arcade::snake
