#include "games/snake/rules/garden.hpp"

namespace arcade::snake {

Garden::Garden(const Setup& setup, std::uint64_t seed) : terrain(setup), items(setup.items), random(seed) {
    snakes.emplace_back(setup.board, setup.body);
    for (const Chain& body : setup.others) snakes.emplace_back(setup.board, body);
    if (setup.food) items.push_back({.cell = *setup.food});
}

const Snake* Garden::snake_at(Cell cell) const {
    const auto found = std::ranges::find_if(
        snakes, [cell](const Snake& snake) { return snake.is_alive() && snake.covers(cell); });
    return found == snakes.end() ? nullptr : &*found;
}

const Item* Garden::item_at(Cell cell) const {
    const auto found = std::ranges::find(items, cell, &Item::cell);
    return found == items.end() ? nullptr : &*found;
}

bool Garden::is_free(Cell cell) const {
    return terrain.is_grass(cell) && !snake_at(cell) && !item_at(cell);
}

Cell Garden::landing(const Snake& snake, Direction way) const {
    const Cell next = terrain.beyond(snake.head(), way);
    const Item* bitten = item_at(next);
    if (!bitten || bitten->kind != ItemKind::fruit) return next;
    for (const Item& item : items) {
        if (&item != bitten && is_fruit_of(item, bitten->variety)) return item.cell;
    }
    return next;
}

bool Garden::is_open(const Snake& snake, Direction way) const {
    const Cell next = landing(snake, way);
    if (!terrain.is_grass(next)) return false;
    const Snake* owner = snake_at(next);
    return !owner || (next == owner->body().back() && owner->growth() == 0);
}

}  // namespace arcade::snake
