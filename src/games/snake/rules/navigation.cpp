#include "games/snake/rules/navigation.hpp"

#include <limits>
#include <utility>

namespace arcade::snake {
namespace {

/// The garden as one snake sees it just now: when each cell will be free, and where the prizes are.
class Survey {
public:
    Survey(const Garden& garden, const Snake& snake, Skill skill)
        : garden_(garden),
          snake_(snake),
          enough_room_(
              std::min(skill.foresight, 2 * (static_cast<int>(snake.length()) + snake.growth()) + 30)),
          board_(garden.terrain.board()),
          places_(board_.area()) {
        frontier_.reserve(places_.size());
        mark_bodies();
        mark_items();
        mark_ambushes(skill.ambush_reach);
    }

    /// How good an open way is, in steps saved.
    [[nodiscard]] int worth(Direction way);

private:
    static constexpr int never = 1000;

    struct Place {
        int free_at = 0;     ///< The first step that may enter it.
        int detour = never;  ///< For a prize: how many steps further away it counts as.
        int search = 0;      ///< The last search that reached it.
    };
    struct Reached {
        Cell cell;
        int step = 0;
    };
    struct Prospect {
        int room = 0;
        int steps_to_prize = never;
    };

    [[nodiscard]] bool is_opponent(const Snake& other) const { return &other != &snake_ && other.is_alive(); }
    [[nodiscard]] Place& at(Cell cell) { return places_[board_.index_of(cell)]; }
    void mark_bodies();
    void mark_items();
    void mark_ambushes(int farthest);
    [[nodiscard]] Prospect explore(Cell start);
    void reach(Reached reached);

    const Garden& garden_;
    const Snake& snake_;
    int enough_room_;
    Board board_;
    std::vector<Place> places_;
    std::vector<Reached> frontier_;
    int search_ = 0;
};

void Survey::mark_bodies() {
    constexpr int slack = 3;  // A meal on the way holds the tail up.
    for (const Snake& snake : garden_.snakes) {
        if (!snake.is_alive()) continue;
        int free_at = static_cast<int>(snake.length()) + snake.growth() + slack;
        for (const Cell cell : snake.body()) at(cell).free_at = free_at--;
    }
}

void Survey::mark_items() {
    constexpr int fruit_detour = 4;
    constexpr int lost_race_detour = 14;
    for (const Item& item : garden_.items) {
        const auto is_nearer = [&](const Snake& other) {
            return is_opponent(other) &&
                   steps_between(other.head(), item.cell) < steps_between(snake_.head(), item.cell);
        };
        if (item.kind == ItemKind::poison) {
            at(item.cell).free_at = never;
        } else if (is_bonus(item.kind)) {
            at(item.cell).detour = 0;
        } else {
            at(item.cell).detour =
                std::ranges::any_of(garden_.snakes, is_nearer) ? lost_race_detour : fruit_detour;
        }
    }
}

/// The first cell in each other snake's path that this one can reach sooner.
void Survey::mark_ambushes(int farthest) {
    for (const Snake& other : garden_.snakes) {
        if (!is_opponent(other)) continue;
        Cell cell = other.head();
        for (int ahead = 1; ahead <= farthest; ++ahead) {
            cell = cell + other.heading();
            if (!garden_.terrain.is_grass(cell) || garden_.snake_at(cell)) break;
            if (steps_between(snake_.head(), cell) >= ahead) continue;
            at(cell).detour = 3;
            break;
        }
    }
}

int Survey::worth(Direction way) {
    constexpr int full_room = 100 * never;
    const Cell next = garden_.landing(snake_, way);
    const Item* item = garden_.item_at(next);
    const bool may_meet_a_head = std::ranges::any_of(garden_.snakes, [&](const Snake& other) {
        return is_opponent(other) && steps_between(other.head(), next) == 1;
    });
    const Prospect prospect = explore(next);
    return full_room * std::min(prospect.room, enough_room_) / enough_room_ - prospect.steps_to_prize -
           (may_meet_a_head ? full_room / 2 : 0) - (item && item->kind == ItemKind::poison ? 2 * never : 0);
}

/// A breadth-first search that knows when the bodies will have left each cell. Shut in, it goes on through
/// the cell that opens first, if there is room to idle until then.
Survey::Prospect Survey::explore(Cell start) {
    const Terrain& terrain = garden_.terrain;
    Prospect prospect;
    Reached gate{.step = never};
    ++search_;
    frontier_.clear();
    reach({start, 1});
    while (prospect.room < std::ssize(frontier_)) {
        const auto [cell, step] = frontier_[static_cast<std::size_t>(prospect.room++)];
        if (prospect.room > enough_room_ && step >= prospect.steps_to_prize) break;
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

void Survey::reach(Reached reached) {
    if (std::exchange(at(reached.cell).search, search_) != search_) frontier_.push_back(reached);
}

}  // namespace

Direction navigate(const Garden& garden, const Snake& snake, Skill skill,
                   const std::function<int()>& misjudge) {
    Survey survey(garden, snake, skill);
    Direction best = snake.heading();
    int best_worth = std::numeric_limits<int>::min();
    for (const Direction way :
         {snake.heading(), clockwise(snake.heading()), anticlockwise(snake.heading())}) {
        if (!garden.is_open(snake, way)) continue;
        const int worth = survey.worth(way) - (misjudge ? misjudge() : 0);
        if (worth <= best_worth) continue;
        best = way;
        best_worth = worth;
    }
    return best;
}

}  // namespace arcade::snake
