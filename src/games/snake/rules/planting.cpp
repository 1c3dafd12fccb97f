#include "games/snake/rules/planting.hpp"

namespace arcade::snake {
namespace {

constexpr int meals_per_stone = 2;
constexpr int most_toadstools = 6;
constexpr int steps_per_hop = 3;
constexpr int steps_per_swerve = 7 * steps_per_hop;
/// Nothing harmful appears within this many steps of a head.
constexpr int warning_steps = 4;

/// A clearing has grass all round it, so whatever stands there closes no way.
enum class Site : std::uint8_t { any, clearing, far_clearing };

bool suits(const Garden& garden, Cell cell, Site site) {
    if (!garden.is_free(cell)) return false;
    if (site == Site::any) return true;
    const auto is_grassy = [&](Direction way) {
        return garden.terrain.is_grass(cell + way) && garden.terrain.is_grass(cell + way + clockwise(way));
    };
    const auto is_far = [cell](const Snake& snake) {
        return steps_between(snake.head(), cell) > warning_steps;
    };
    return std::ranges::all_of(directions, is_grassy) &&
           (site == Site::clearing || std::ranges::all_of(garden.snakes, is_far));
}

std::optional<Cell> pick_cell(Garden& garden, Site site) {
    const Board board = garden.terrain.board();
    std::vector<Cell> cells;
    for (int y = 0; y < board.rows; ++y) {
        for (int x = 0; x < board.columns; ++x) {
            if (suits(garden, {x, y}, site)) cells.push_back({x, y});
        }
    }
    if (cells.empty()) return std::nullopt;
    return cells[static_cast<std::size_t>(garden.random.below(static_cast<int>(cells.size())))];
}

bool plant(Garden& garden, ItemKind kind, Site site, Events& events) {
    const auto cell = pick_cell(garden, site);
    if (!cell) return false;
    const auto heading = static_cast<Direction>((cell->x + cell->y) % 4);
    garden.items.push_back({.kind = kind, .cell = *cell, .variety = garden.next_variety, .heading = heading});
    events.emplace_back(Appeared{garden.items.back()});
    return true;
}

void plant_toadstool(Garden& garden, Events& events) {
    auto& items = garden.items;
    if (std::ranges::count(items, ItemKind::poison, &Item::kind) >= most_toadstools) {
        items.erase(std::ranges::find(items, ItemKind::poison, &Item::kind));
    }
    plant(garden, ItemKind::poison, Site::far_clearing, events);
}

bool is_growing(const Garden& garden, int variety) {
    return std::ranges::any_of(garden.items,
                               [variety](const Item& item) { return is_fruit_of(item, variety); });
}

}  // namespace

void restock(Garden& garden, const Setup& setup, Events& events) {
    const int wanted = setup.twists.has(Twist::many_fruit) ? fruit_varieties : setup.fruit_count;
    const auto pass_variety = [&] { garden.next_variety = (garden.next_variety + 1) % fruit_varieties; };
    int growing = 0;
    for (int variety = 0; variety < fruit_varieties; ++variety)
        growing += is_growing(garden, variety) ? 1 : 0;
    for (; growing < wanted; ++growing) {
        while (is_growing(garden, garden.next_variety)) pass_variety();
        const bool has_twin =
            setup.twists.has(Twist::portal_fruit) && plant(garden, ItemKind::fruit, Site::clearing, events);
        plant(garden, ItemKind::fruit, has_twin ? Site::clearing : Site::any, events);
        pass_variety();
    }
}

void answer_meal(Garden& garden, const Setup& setup, int meal, Events& events) {
    if (setup.twists.has(Twist::poison)) plant_toadstool(garden, events);
    if (setup.twists.has(Twist::stones) && meal % meals_per_stone == 0) {
        if (const auto cell = pick_cell(garden, Site::far_clearing)) {
            garden.terrain.lay_stone(*cell);
            events.emplace_back(StoneGrew{*cell});
        }
    }
    if (!setup.bonuses.empty() && meal % meals_per_bonus == 0) {
        const auto turn = static_cast<std::size_t>(meal / meals_per_bonus - 1);
        const ItemKind kind = setup.bonuses[turn % setup.bonuses.size()];
        if (kind != ItemKind::life || turn < setup.bonuses.size()) plant(garden, kind, Site::any, events);
    }
}

void move_fruit(Garden& garden, std::int64_t step) {
    for (Item& item : garden.items) {
        item.last_cell = item.cell;
        if (item.kind != ItemKind::fruit || step % steps_per_hop != 0) continue;
        if (garden.is_free(item.cell + item.heading)) {
            item.cell = item.cell + item.heading;
            if (step % steps_per_swerve == 0) item.heading = clockwise(item.heading);
        } else {
            item.heading = opposite(item.heading);
        }
    }
}

void age_items(Garden& garden) {
    for (Item& item : garden.items) ++item.age;
    std::erase_if(garden.items,
                  [](const Item& item) { return is_bonus(item.kind) && item.age >= bonus_ticks; });
}

}  // namespace arcade::snake
