#include "games/shooter/view/captions.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/shooter/view/palette.hpp"

namespace arcade::shooter {
namespace {

constexpr float field_width = 480;
constexpr float middle = field_width / 2;
constexpr Box health_bar{12, 21, field_width - 24, 9};

}  // namespace

gfx::TextStyle lettering(float size, gfx::Color color, gfx::Align align) {
    return {.size = size,
            .color = color,
            .align = align,
            .max_width = align == gfx::Align::centre ? 420.F : 200.F,
            .outline = size / 12,
            .outline_color = ink};
}

float presence(float age, float life) {
    return gfx::ease_out(gfx::progress(std::min(age, life - age), 16));
}

gfx::Canvas draw_band(const gfx::Canvas& canvas, float y, float height, gfx::Color edge) {
    const Box band = Box::around({middle, y}, {field_width, height});
    const gfx::Canvas inside = canvas.clipped(band);
    inside.fill(band, ink.with_alpha(0.78F));
    for (const float line : {band.y, band.bottom() - 2}) inside.fill({0, line, band.width, 2}, edge);
    return inside;
}

void BossCaptions::draw_warning(const gfx::Canvas& canvas, std::string_view headline, std::string_view name,
                                float age, float life) {
    constexpr float y = 400;
    constexpr Vec2 stripe{48, 18};
    const gfx::Canvas band = draw_band(canvas, y, 150 * presence(age, life), alarm);
    for (const float side : {-1.F, 1.F}) {
        const gfx::Canvas tape = band.shifted({std::fmod(age * 1.5F, stripe.x) * side, y + 62 * side});
        for (int index = -1; index < 12; ++index)
            tape.sprite("shooter/hazard", {static_cast<float>(index) * stripe.x, 0}, stripe);
    }
    band.text(headline, {middle, y - 16}, lettering(54, alarm),
              {.opacity = band.calm() ? 1 : mix(1.F, 0.75F, gfx::pulse(age, 40))});
    band.text(name, {middle, y + 30}, lettering(24, gfx::white));
}

void BossCaptions::draw_attack_name(const gfx::Canvas& canvas, std::string_view name, float age, float life) {
    const float shown = presence(age, life);
    canvas.text(name, {middle, 50 + 8 * shown}, lettering(28, gold), {.opacity = shown});
}

void BossCaptions::draw_bar(const gfx::Canvas& canvas, std::string_view name, std::string_view attack,
                            float health) const {
    const auto up_to = [&](float share) {
        return canvas.clipped({health_bar.x, health_bar.y, health_bar.width * share, health_bar.height});
    };
    canvas.fill({0, 0, field_width, 34}, ink.with_alpha(0.72F));
    canvas.text(name, {health_bar.x, 10}, lettering(15, gfx::white, gfx::Align::left));
    if (!attack.empty())
        canvas.text(attack, {health_bar.right(), 10}, lettering(15, gold, gfx::Align::right));
    canvas.shape(health_bar, {.fill = gfx::rgb(0x3a2748), .radius = 4});
    up_to(trail_).shape(health_bar, {.fill = gfx::rgb(0xffe9c0), .radius = 4});
    up_to(std::min(trail_, health))
        .shape(health_bar, {.fill = gfx::rgb(0xff8a8a), .fill_bottom = gfx::rgb(0xd81b4a), .radius = 4});
}

void BossCaptions::draw_mark(const gfx::Canvas& canvas, float share) {
    canvas.fill({health_bar.x + health_bar.width * share - 1.5F, health_bar.y, 3, health_bar.height}, ink);
}

}  // namespace arcade::shooter
