#include "games/plane/view/arcade/looks.hpp"
#include "games/plane/view/arcade/scene.hpp"
#include "games/shooter/view/captions.hpp"
#include "games/shooter/view/palette.hpp"

namespace arcade::plane::arcade_mode {
namespace {

/// For each multiplier, from 1.
constexpr std::array<gfx::Color, Chain::top_multiplier> chain_colors{
    gfx::white, gfx::rgb(0xc8ffb0), gfx::rgb(0x9dff8a), gfx::rgb(0xf4ff7a),
    score_gold, gfx::rgb(0xffc04a), gfx::rgb(0xffa040), gfx::rgb(0xff8a4a)};

/// Three rising bars from `foot` rightward, lit up to `grade`.
void draw_grade(const gfx::Canvas& canvas, Vec2 foot, float unit, int grade) {
    for (int step = 0; step < top_grade; ++step) {
        const auto place = static_cast<float>(step);
        const float height = (12 + 7 * place) * unit;
        canvas.shape({foot.x + 12 * unit * place, foot.y - height, 9 * unit, height},
                     {.fill = step < grade ? score_gold : gfx::white.with_alpha(0.22F), .radius = 3 * unit});
    }
}

}  // namespace

void draw_chain(const Scene& scene, float pop) {
    constexpr Box fuse{field_size.x - 96, 90, 84, 8};
    const Chain& chain = scene.sky.chain;
    if (chain.kills < 2) return;
    const gfx::Canvas& canvas = scene.canvas;
    const gfx::Color color = row_of(chain_colors, chain.multiplier() - 1);
    const float left = static_cast<float>(chain.ticks_left) / Chain::window;
    const float swell = 1 + std::round(pop * 4) / 8;
    const float middle = fuse.centre().x;
    canvas.text("×" + lang::number(chain.multiplier()), {middle, 64}, shooter::lettering(42, color),
                {.scale = {swell, swell}});
    canvas.shape(fuse.grown(2), {.fill = shooter::ink, .radius = 6});
    canvas.clipped({fuse.x, fuse.y, fuse.width * left, fuse.height})
        .shape(fuse, {.fill = color, .radius = 4});
    canvas.text(scene.language("plane.chain", lang::number(chain.kills)), {middle, 112},
                {.size = 17, .max_width = 100, .outline = 2, .outline_color = shooter::ink});
}

void draw_weapon_badge(const gfx::Canvas& canvas, Box box, const Player& player) {
    const float unit = std::min(box.height / 34, box.width / 76);
    canvas.sprite(weapon_look(player.weapon).crate.art, box.centre() - Vec2{21 * unit, 0},
                  Vec2{34, 34} * unit);
    draw_grade(canvas, box.centre() + Vec2{3, 13} * unit, unit, player.grade);
}

void draw_weapon_chart(const gfx::Canvas& canvas, Box box, const Player& player,
                       const lang::Language& language) {
    Box row{box.x, box.y, box.width, box.height / weapon_kinds.size()};
    const float unit = std::min(row.height / 48, row.width / 170);
    for (std::size_t index = 0; index < weapon_kinds.size(); ++index) {
        const auto weapon = static_cast<Weapon>(index);
        const WeaponLook& look = weapon_look(weapon);
        const bool is_fitted = weapon == player.weapon;
        const Vec2 start{row.x, row.centre().y};
        canvas.shape(row.grown({0, -2}), {.fill = gfx::rgb(is_fitted ? 0x2272ac : 0x1a4a78),
                                          .radius = 10,
                                          .border = is_fitted ? 2.F : 0,
                                          .border_color = score_gold});
        canvas.sprite(look.crate.art, start + Vec2{27 * unit, 0}, Vec2{34, 34} * unit);
        canvas.text(language(look.crate.name), start + Vec2{54 * unit, 0},
                    {.size = 21 * unit, .align = gfx::Align::left, .max_width = row.width - 62 * unit});
        row.y += row.height;
    }
}

}  // namespace arcade::plane::arcade_mode
