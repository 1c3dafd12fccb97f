#include "games/fruit/view/guides.hpp"

#include <fmt/format.h>

#include "arcade/gfx/easing.hpp"

namespace arcade::fruit {
namespace {

constexpr gfx::Color guide_brown = gfx::rgb(0x9a5b28);

void draw_dashes(const gfx::Canvas& canvas, gfx::Color color, float thickness) {
    constexpr int dashes = 16;
    constexpr float pitch = crate.width / dashes;
    for (int dash = 0; dash < dashes; ++dash) {
        canvas.shape(Box::around({pitch * (static_cast<float>(dash) + 0.5F), warning_line}, {19, thickness}),
                     {.fill = color, .radius = thickness / 2});
    }
}

}  // namespace

void draw_aim_guide(const gfx::Canvas& canvas, const Rules& rules) {
    constexpr float pitch = 20;
    const Circle held = rules.dropper().shape();
    const Circle landing{rules.pile().first_contact(held), held.radius};
    const float start = held.centre.y + held.radius + pitch / 2;
    const auto dots = static_cast<int>((landing.centre.y - landing.radius - start + pitch / 2) / pitch);
    for (int index = 0; index < dots; ++index) {
        canvas.disc({{held.centre.x, start + pitch * static_cast<float>(index)}, 3},
                    guide_brown.with_alpha(0.5F));
    }
    canvas.shape(landing.bounds(), {.fill = gfx::white.with_alpha(0.45F),
                                    .radius = landing.radius,
                                    .border = 2.5F,
                                    .border_color = guide_brown.with_alpha(0.7F)});
}

void draw_warning_line(const gfx::Canvas& canvas, const Rules& rules, float time) {
    if (std::ranges::none_of(rules.pile().fruits(), &Fruit::is_near_line)) {
        draw_dashes(canvas, gfx::rgb(0xd9644a), 4);
        return;
    }
    const float beat = canvas.calm() ? 1 : gfx::pulse(time, 40);
    canvas.shape(Box::around({crate.centre().x, warning_line}, {crate.width + 40, 34}),
                 {.fill = alarm_red.with_alpha(0.6F), .radius = 17, .blur = 17}, {.opacity = beat});
    draw_dashes(canvas, alarm_red, 6);
}

void draw_countdown(const gfx::Canvas& canvas, const Rules& rules) {
    const int ticks = rules.pile().ticks_over_line();
    if (ticks < ticks_before_alarm) return;
    const auto left = static_cast<float>(ticks_to_overflow - ticks);
    const Vec2 middle{crate.centre().x, warning_line};
    const Box fuse = Box::around(middle, {crate.width * left / (ticks_to_overflow - ticks_before_alarm), 8});
    canvas.fill(fuse.grown({0, 2}), gfx::white);
    canvas.fill(fuse, alarm_red);
    canvas.shape(Box::around(middle, {84, 46}), {.fill = alarm_red,
                                                 .fill_bottom = gfx::rgb(0xa3121c),
                                                 .radius = 23,
                                                 .border = 3.5F,
                                                 .border_color = gfx::white});
    canvas.text(fmt::format("{:.1f}", left / ticks_per_second), middle, {.size = 32});
}

}  // namespace arcade::fruit
