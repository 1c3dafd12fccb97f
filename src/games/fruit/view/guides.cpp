#include "games/fruit/view/guides.hpp"

#include <format>

#include "arcade/gfx/easing.hpp"

namespace arcade::fruit {
namespace {

constexpr Vec2 line_middle{crate.centre().x, warning_line};

/// The marks have a pale edge, so that they show on any photo.
gfx::Shape edged(gfx::Color color, float thickness) {
    return {.fill = color, .radius = thickness / 2, .border = 1, .border_color = gfx::rgb(0xfff3d9)};
}

void draw_dashes(const gfx::Canvas& scene, const CrateView& crate_view, gfx::Color color, float thickness) {
    constexpr int dashes = 16;
    constexpr float pitch = crate.width / dashes;
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 at = crate_view.leaned(Vec2{pitch * (static_cast<float>(dash) + 0.5F), warning_line});
        scene.shape(Box::around(at, {21, thickness}), edged(color, thickness));
    }
}

}  // namespace

void draw_aim_guide(const gfx::Canvas& scene, const CrateView& crate_view, const Rules& rules) {
    constexpr float pitch = 20;
    const Circle held = rules.dropper().shape();
    const Circle landing{rules.pile().first_contact(held), held.radius};
    const float start = held.centre.y + held.radius + pitch / 2;
    const auto dots = static_cast<int>((landing.centre.y - landing.radius - start + pitch / 2) / pitch);
    for (int index = 0; index < dots; ++index) {
        const Vec2 at = rules.pile().course_of(held, start + pitch * static_cast<float>(index));
        scene.shape(Box::around(crate_view.leaned(at), {8, 8}), edged(gfx::rgb(0xc0915e), 8));
    }
    scene.sprite("fruit/guide-ring", crate_view.leaned(landing.centre), landing.bounds().size());
}

void draw_warning_line(const gfx::Canvas& scene, const CrateView& crate_view, const Rules& rules,
                       float time) {
    if (std::ranges::none_of(rules.pile().fruits(), &Fruit::is_near_line)) {
        draw_dashes(scene, crate_view, gfx::rgb(0xd9644a), 6);
        return;
    }
    const float beat = scene.calm() ? 1 : gfx::pulse(time, 40);
    scene.shape(Box::around(crate_view.leaned(line_middle), {crate.width + 40, 34}),
                {.fill = alarm_red.with_alpha(0.6F), .radius = 17, .blur = 17},
                {.angle = crate_view.angle(), .opacity = beat});
    draw_dashes(scene, crate_view, alarm_red, 8);
}

void draw_countdown(const gfx::Canvas& scene, const CrateView& crate_view, const Rules& rules) {
    const int ticks = rules.pile().ticks_over_line();
    if (ticks < ticks_before_alarm) return;
    const auto left = static_cast<float>(ticks_to_overflow - ticks);
    const Vec2 middle = crate_view.leaned(line_middle);
    const float width = crate.width * left / (ticks_to_overflow - ticks_before_alarm);
    scene.clipped(Box::around(middle, {width, 80}))
        .shape(Box::around(middle, {crate.width, 12}),
               {.fill = alarm_red, .border = 2, .border_color = gfx::white}, {.angle = crate_view.angle()});
    scene.shape(Box::around(middle, {84, 46}), {.fill = alarm_red,
                                                .fill_bottom = gfx::rgb(0xa3121c),
                                                .radius = 23,
                                                .border = 3.5F,
                                                .border_color = gfx::white});
    scene.text(std::format("{:.1f}", left / ticks_per_second), middle, {.size = 32});
}

}  // namespace arcade::fruit
