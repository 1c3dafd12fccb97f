#pragma once

#include "arcade/gfx/canvas.hpp"
#include "games/snake/rules/item.hpp"

namespace arcade::snake {

struct ItemLook {
    std::string_view art;
    gfx::Color juice;
};

inline constexpr int item_pop_ticks = 16;

[[nodiscard]] const ItemLook& look_of(ItemKind kind, int variety = 0);

/// An item that pops up and then bobs; `age` is in ticks. A bonus has a ring of the time it has left.
void draw_item(const gfx::Canvas& canvas, const Item& item, Vec2 at, float age);

// Each goes under a fruit, and shows a twist.
void draw_wings(const gfx::Canvas& canvas, Vec2 at, float age);
void draw_whirl(const gfx::Canvas& canvas, Vec2 at, float age);

/// An item that shrinks on its way into a mouth, `age` ticks after the bite.
void draw_bitten(const gfx::Canvas& canvas, const Item& item, Vec2 mouth, float age);

}  // namespace arcade::snake
