#include "games/snake/view/items.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/snake/view/track.hpp"

namespace arcade::snake {
namespace {

constexpr Vec2 item_size{40, 40};
constexpr std::array<ItemLook, fruit_varieties> fruit_looks{{
    {"snake/food/apple", gfx::rgb(0xff5449)},
    {"snake/food/orange", gfx::rgb(0xffa321)},
    {"snake/food/cherries", gfx::rgb(0xe62a55)},
    {"snake/food/melon", gfx::rgb(0xff6b76)},
    {"snake/food/strawberry", gfx::rgb(0xff4560)},
}};
/// In the order of `ItemKind`, after fruit.
constexpr std::array<ItemLook, item_ids.size() - 1> other_looks{{
    {"snake/items/poison", gfx::rgb(0x9b4fe0)},
    {"snake/items/shrink", gfx::rgb(0x4fd2f0)},
    {"snake/items/double", gfx::rgb(0xffd24a)},
    {"snake/items/life", gfx::rgb(0xff6f9a)},
    {"snake/items/slow", gfx::rgb(0xf0b070)},
}};

void draw_time_left(const gfx::Canvas& canvas, Vec2 at, int age) {
    constexpr int beads = 12;
    canvas.disc({at, 23}, gfx::rgb(0x16301f).with_alpha(0.55F));
    for (int bead = 0; bead * bonus_ticks < (bonus_ticks - age) * beads; ++bead) {
        const Vec2 place = at + direction(full_turn * static_cast<float>(bead) / beads - quarter_turn) * 23;
        canvas.shape(Circle{place, 4}.bounds(),
                     {.fill = gfx::white, .radius = 4, .border = 1.2F, .border_color = gfx::rgb(0x16301f)});
    }
}

}  // namespace

const ItemLook& look_of(ItemKind kind, int variety) {
    if (kind == ItemKind::fruit) return fruit_looks.at(static_cast<std::size_t>(variety));
    return other_looks.at(static_cast<std::size_t>(kind) - 1);
}

void draw_item(const gfx::Canvas& canvas, const Item& item, Vec2 at, float age) {
    const bool is_edible = item.kind != ItemKind::poison;
    const float pop = gfx::ease_out_back(gfx::progress(age, item_pop_ticks));
    const float lift = canvas.calm() || !is_edible ? 0 : gfx::pulse(age, 70);
    const float shadow = pop * (1 - 0.2F * lift);
    if (is_edible) canvas.glow({at, 34}, gfx::rgb(0xfffbd0).with_alpha(0.7F), {.scale = {pop, pop}});
    if (is_bonus(item.kind)) draw_time_left(canvas, at, item.age);
    canvas.disc({at + Vec2{1, 14}, 13}, gfx::rgb(0x2c5a18).with_alpha(0.35F),
                {.scale = {shadow, shadow * 0.4F}});
    // In the top row it sits lower, or the field's edge would cut off its stalk.
    const float rest = std::max(at.y - 1, item_size.y / 2 + 2);
    canvas.sprite(look_of(item.kind, item.variety).art, {at.x, rest - 4 * lift}, item_size,
                  {.scale = {pop, pop}});
}

void draw_wings(const gfx::Canvas& canvas, Vec2 at, float age) {
    const float spread = canvas.calm() ? 1 : mix(0.75F, 1.F, gfx::pulse(age, 14));
    canvas.sprite("snake/items/wings", at - Vec2{0, 7}, {72, 36}, {.scale = {spread, 1}});
}

void draw_whirl(const gfx::Canvas& canvas, Vec2 at, float age) {
    canvas.sprite("snake/items/whirl", at, {58, 58}, {.angle = canvas.calm() ? 0 : 0.04F * age});
}

void draw_bitten(const gfx::Canvas& canvas, const Item& item, Vec2 mouth, float age) {
    const float gone = gfx::progress(age, 7);
    if (gone == 1) return;
    const float scale = 1 - 0.8F * gone;
    canvas.sprite(look_of(item.kind, item.variety).art, mix(place_of(item.cell), mouth, 0.5F * gone),
                  item_size, {.scale = {scale, scale}});
}

}  // namespace arcade::snake
