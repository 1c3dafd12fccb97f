#pragma once

#include "games/snake/rules/events.hpp"
#include "games/snake/rules/garden.hpp"

// Putting fruit, bonuses, toadstools and stones on free cells, and what they do once they are there.
namespace arcade::snake {

inline constexpr int meals_per_bonus = 3;

/// Brings the fruit up to its number, as far as there is room.
void restock(Garden& garden, const Setup& setup, Events& events);
/// Adds what the twists and bonuses owe for the round's `meal`th fruit.
void answer_meal(Garden& garden, const Setup& setup, int meal, Events& events);
/// For winged fruit, at the round's `step`th step.
void move_fruit(Garden& garden, std::int64_t step);
/// Call it every tick.
void age_items(Garden& garden);

}  // namespace arcade::snake
