#include "games/brick/rules/board.hpp"

#include "arcade/core/countdown.hpp"

namespace arcade::brick {
namespace {

constexpr int points_per_hit = 100;
constexpr int healing_ticks = 4 * ticks_per_second;
constexpr int fully_healed = 3;

std::vector<Brick> bricks_of(const Level& level) {
    std::vector<Brick> bricks;
    bricks.reserve(Level::cells);
    for (const char symbol : level.bricks) bricks.push_back(brick_for(symbol, Level::box_of(bricks.size())));
    return bricks;
}

bool must_go(const Brick& brick) {
    return brick.stands && kind_of(brick).is_breakable();
}

template <class Visit>
void for_each_neighbour(std::size_t cell, Visit visit) {
    const std::size_t row = cell / Level::columns;
    const std::size_t column = cell % Level::columns;
    for (std::size_t y = row == 0 ? 0 : row - 1; y <= row + 1 && y < Level::rows; ++y) {
        for (std::size_t x = column == 0 ? 0 : column - 1; x <= column + 1 && x < Level::columns; ++x) {
            if (y != row || x != column) visit(y * Level::columns + x);
        }
    }
}

}  // namespace

Board::Board(const Level& level)
    : wall_(Box::of_size(Level::field), bricks_of(level)),
      bonuses_(level.bonuses),
      left_(static_cast<int>(std::ranges::count_if(wall_.bricks(), must_go))),
      left_at_first_(left_) {}

void Board::strike(std::size_t cell, Blow blow, LevelEvents& events) {
    const Brick& brick = at(cell);
    if (!brick.stands) return;
    const BrickKind& kind = kind_of(brick);
    if (blow.pierces ? kind.material == Material::steel : !kind.is_breakable()) {
        events.emplace_back(BrickHeld{cell});
    } else if (brick.hits == 1 || blow.pierces || blow.explodes) {
        destroy(cell, blow.explodes, events);
    } else {
        dent(cell, events);
    }
}

void Board::dent(std::size_t cell, LevelEvents& events) {
    Brick brick = at(cell);
    --brick.hits;
    wall_.replace(cell, brick);
    if (kind_of(brick).material == Material::healing) ticks_until_healed_.at(cell) = healing_ticks;
    events.emplace_back(BrickDented{cell, brick.hits});
}

/// Explosions spread outward ring by ring, all within the tick.
void Board::destroy(std::size_t cell, bool explodes, LevelEvents& events) {
    wall_.remove(cell);
    casualties_.assign(1, {cell, 0});
    for (std::size_t next = 0; next < casualties_.size(); ++next) {
        const Casualty fallen = casualties_[next];
        const Brick& brick = at(fallen.cell);
        const BrickKind& kind = kind_of(brick);
        const bool goes_off = kind.material == Material::bomb || (explodes && next == 0);
        if (kind.is_breakable()) --left_;
        if (kind.material == Material::seed) seeds_.push_back(fallen.cell);
        ticks_until_healed_.at(fallen.cell) = 0;
        events.emplace_back(BrickDestroyed{fallen.cell, brick, points_per_hit * kind.hits, fallen.blasts_away,
                                           goes_off, bonus_for(bonuses_.at(fallen.cell))});
        if (!goes_off) continue;
        for_each_neighbour(fallen.cell, [&](std::size_t neighbour) {
            if (!must_go(at(neighbour))) return;
            wall_.remove(neighbour);
            casualties_.push_back({neighbour, fallen.blasts_away + 1});
        });
    }
}

void Board::heal(LevelEvents& events) {
    for (std::size_t cell = 0; cell < Level::cells; ++cell) {
        int& wait = ticks_until_healed_.at(cell);
        if (!runs_out(wait)) continue;
        Brick brick = at(cell);
        if (++brick.hits < fully_healed) wait = healing_ticks;
        wall_.replace(cell, brick);
        events.emplace_back(BrickHealed{cell});
    }
}

void Board::grow(const std::function<bool(Box)>& is_free, Random& random, LevelEvents& events) {
    for (const std::size_t seed : seeds_) {
        for_each_neighbour(seed, [&](std::size_t cell) {
            if (at(cell).stands || !is_free(at(cell).box)) return;
            const char symbol = grown_symbols[random.next() % grown_symbols.size()];
            wall_.replace(cell, brick_for(symbol, at(cell).box));
            bonuses_.at(cell) = Level::nothing;
            ++left_;
            events.emplace_back(BrickGrown{cell});
        });
    }
    seeds_.clear();
}

}  // namespace arcade::brick
