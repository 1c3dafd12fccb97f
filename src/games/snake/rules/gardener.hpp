#pragma once

#include "arcade/core/random.hpp"
#include "games/snake/rules/events.hpp"
#include "games/snake/rules/garden.hpp"

namespace arcade::snake {

/// Puts fruit, bonuses, toadstools and stones on free cells, and moves the fruit that moves.
class Gardener {
public:
    static constexpr int meals_per_bonus = 3;
    static constexpr int meals_per_stone = 2;
    static constexpr int most_toadstools = 6;
    static constexpr int steps_per_hop = 3;
    static constexpr int steps_per_swerve = 7 * steps_per_hop;
    /// Nothing harmful appears within this many steps of a head.
    static constexpr int warning_steps = 4;

    /// `garden` and `opening` outlive it.
    Gardener(Garden& garden, const Opening& opening, std::uint64_t seed);

    /// Brings the fruit up to its number, as far as there is room.
    void restock(Events& events);
    /// Adds what the twists and bonuses owe for the round's `meal`th fruit.
    void answer_meal(int meal, Events& events);
    void move_fruit(std::int64_t step);
    /// Call it every tick.
    void age_items();

private:
    enum class Site : std::uint8_t { any, clearing, far_clearing };

    [[nodiscard]] bool suits(Cell cell, Site site) const;
    [[nodiscard]] std::optional<Cell> pick(Site site);
    bool plant(ItemKind kind, Site site, Events& events);
    void plant_toadstool(Events& events);
    [[nodiscard]] bool is_growing(int variety) const;

    Garden& garden_;
    const Opening& opening_;
    Random spawning_;
    int variety_ = 0;
    std::vector<Cell> sites_;
};

}  // namespace arcade::snake
