#include "games/snake/view/food.hpp"

#include <array>

#include "arcade/gfx/easing.hpp"

namespace arcade::snake {
namespace {

constexpr Vec2 food_size{40, 40};
constexpr std::array food_kinds{
    FoodKind{"snake/food/apple", gfx::rgb(0xff5449)},      FoodKind{"snake/food/orange", gfx::rgb(0xffa321)},
    FoodKind{"snake/food/cherries", gfx::rgb(0xe62a55)},   FoodKind{"snake/food/melon", gfx::rgb(0xff6b76)},
    FoodKind{"snake/food/strawberry", gfx::rgb(0xff4560)},
};

}  // namespace

const FoodKind& food_kind(int meals) {
    return food_kinds.at(static_cast<std::size_t>(meals) % food_kinds.size());
}

void draw_food(const gfx::Canvas& canvas, const FoodKind& kind, Vec2 at, float age) {
    const float pop = gfx::ease_out_back(gfx::progress(age, 16));
    const float lift = canvas.calm() ? 0 : gfx::pulse(age, 70);
    const float shadow = pop * (1 - 0.2F * lift);
    canvas.glow({at, 34}, gfx::rgb(0xfffbd0).with_alpha(0.7F), {.scale = {pop, pop}});
    canvas.disc({at + Vec2{1, 14}, 13}, gfx::rgb(0x2c5a18).with_alpha(0.35F),
                {.scale = {shadow, shadow * 0.4F}});
    // In the top row it sits lower, or the field's edge would cut off its stalk.
    const float rest = std::max(at.y - 1, food_size.y / 2 + 2);
    canvas.sprite(kind.art, {at.x, rest - 4 * lift}, food_size, {.scale = {pop, pop}});
}

void draw_bitten_food(const gfx::Canvas& canvas, const FoodKind& kind, Vec2 from, Vec2 mouth, float age) {
    const float gone = gfx::progress(age, 7);
    if (gone == 1) return;
    const float scale = 1 - 0.8F * gone;
    canvas.sprite(kind.art, mix(from, mouth, 0.5F * gone), food_size, {.scale = {scale, scale}});
}

}  // namespace arcade::snake
