#include "games/snake/rules/gardener.hpp"

namespace arcade::snake {

Gardener::Gardener(Garden& garden, const Opening& opening, std::uint64_t seed)
    : garden_(garden), opening_(opening), spawning_(seed) {
    sites_.reserve(opening.board.area());
}

void Gardener::restock(Events& events) {
    const int wanted = opening_.twists.has(Twist::many_fruit) ? fruit_varieties : opening_.fruit_count;
    int growing = 0;
    for (int variety = 0; variety < fruit_varieties; ++variety) growing += is_growing(variety) ? 1 : 0;
    for (; growing < wanted; ++growing) {
        while (is_growing(variety_)) variety_ = (variety_ + 1) % fruit_varieties;
        const bool has_twin =
            opening_.twists.has(Twist::portal_fruit) && plant(ItemKind::fruit, Site::clearing, events);
        plant(ItemKind::fruit, has_twin ? Site::clearing : Site::any, events);
        variety_ = (variety_ + 1) % fruit_varieties;
    }
}

void Gardener::answer_meal(int meal, Events& events) {
    if (opening_.twists.has(Twist::poison)) plant_toadstool(events);
    if (opening_.twists.has(Twist::stones) && meal % meals_per_stone == 0) {
        if (const auto cell = pick(Site::far_clearing)) {
            garden_.terrain.lay_stone(*cell);
            events.emplace_back(StoneGrew{*cell});
        }
    }
    if (!opening_.bonuses.empty() && meal % meals_per_bonus == 0) {
        const auto turn = static_cast<std::size_t>(meal / meals_per_bonus - 1);
        const ItemKind kind = opening_.bonuses[turn % opening_.bonuses.size()];
        if (kind != ItemKind::life || turn < opening_.bonuses.size()) plant(kind, Site::any, events);
    }
}

void Gardener::move_fruit(std::int64_t step) {
    if (!opening_.twists.has(Twist::moving_fruit)) return;
    for (Item& item : garden_.items) {
        item.last_cell = item.cell;
        if (item.kind != ItemKind::fruit || step % steps_per_hop != 0) continue;
        if (garden_.is_free(item.cell + item.heading)) {
            item.cell = item.cell + item.heading;
            if (step % steps_per_swerve == 0) item.heading = clockwise(item.heading);
        } else {
            item.heading = opposite(item.heading);
        }
    }
}

void Gardener::age_items() {
    for (Item& item : garden_.items) ++item.age;
    std::erase_if(garden_.items,
                  [](const Item& item) { return is_bonus(item.kind) && item.age >= bonus_ticks; });
}

/// A clearing has grass all round it, so whatever stands there closes no way.
bool Gardener::suits(Cell cell, Site site) const {
    if (!garden_.is_free(cell)) return false;
    if (site == Site::any) return true;
    const auto is_grassy = [&](Direction way) {
        return garden_.terrain.is_grass(cell + way) && garden_.terrain.is_grass(cell + way + clockwise(way));
    };
    const auto is_far = [cell](const Snake& snake) {
        return steps_between(snake.head(), cell) > warning_steps;
    };
    return std::ranges::all_of(directions, is_grassy) &&
           (site == Site::clearing || std::ranges::all_of(garden_.snakes, is_far));
}

std::optional<Cell> Gardener::pick(Site site) {
    sites_.clear();
    for (int y = 0; y < opening_.board.rows; ++y) {
        for (int x = 0; x < opening_.board.columns; ++x) {
            if (suits({x, y}, site)) sites_.push_back({x, y});
        }
    }
    if (sites_.empty()) return std::nullopt;
    return sites_[static_cast<std::size_t>(spawning_.below(static_cast<int>(sites_.size())))];
}

bool Gardener::plant(ItemKind kind, Site site, Events& events) {
    const auto cell = pick(site);
    if (!cell) return false;
    const auto heading = static_cast<Direction>((cell->x + cell->y) % 4);
    garden_.items.push_back({.kind = kind, .cell = *cell, .variety = variety_, .heading = heading});
    events.emplace_back(Appeared{garden_.items.back()});
    return true;
}

void Gardener::plant_toadstool(Events& events) {
    auto& items = garden_.items;
    if (std::ranges::count(items, ItemKind::poison, &Item::kind) >= most_toadstools) {
        items.erase(std::ranges::find(items, ItemKind::poison, &Item::kind));
    }
    plant(ItemKind::poison, Site::far_clearing, events);
}

bool Gardener::is_growing(int variety) const {
    return std::ranges::any_of(garden_.items,
                               [variety](const Item& item) { return is_fruit_of(item, variety); });
}

}  // namespace arcade::snake
