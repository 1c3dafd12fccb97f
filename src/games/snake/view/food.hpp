#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::snake {

/// Kinds differ only in their looks.
struct FoodKind {
    std::string_view art;
    gfx::Color juice;
};

/// The kind that is served after so many meals.
[[nodiscard]] const FoodKind& food_kind(int meals);

/// Food that pops up and then bobs; `age` is in ticks.
void draw_food(const gfx::Canvas& canvas, const FoodKind& kind, Vec2 at, float age);

/// Food that shrinks on its way into a mouth, `age` ticks after the bite.
void draw_bitten_food(const gfx::Canvas& canvas, const FoodKind& kind, Vec2 from, Vec2 mouth, float age);

}  // namespace arcade::snake
