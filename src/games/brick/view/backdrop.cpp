#include "games/brick/view/backdrop.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::brick {
namespace {

constexpr float flare_ticks = 28;
constexpr float alarm_ticks = 45;
constexpr float cycle_ticks = 480;
constexpr int grid_lines = 7;
/// As a share of the field's height; the same as in the worlds' pictures.
constexpr float horizon = 0.74F;

/// As shares of the field.
constexpr auto bright_stars = std::to_array<Vec2>(
    {{0.14F, 0.04F}, {0.8F, 0.15F}, {0.33F, 0.21F}, {0.09F, 0.38F}, {0.62F, 0.33F}, {0.9F, 0.47F}});

}  // namespace

void Backdrop::light_rail(const Contact& contact, gfx::Color color) {
    flares_.push_back({.at = contact.point, .is_upright = contact.normal.y == 0, .color = color});
}

void Backdrop::tick(float pace) {
    cycle_ = std::fmod(cycle_ + pace / cycle_ticks, 1.F);
    ++alarm_age_;
    for (Flare& flare : flares_) ++flare.age;
    std::erase_if(flares_, [](const Flare& flare) { return flare.age >= flare_ticks; });
}

void Backdrop::draw_landscape(const gfx::Canvas& canvas, const World& world) const {
    canvas.picture(world.art, Box::of_size(field_), gfx::Fit::cover);
}

void Backdrop::draw(const gfx::Canvas& canvas, float blend) const {
    draw_landscape(canvas, world_);
    draw_stars(canvas);
    draw_grid(canvas);
    const float alarm = canvas.calm() ? 0 : 1 - gfx::progress(alarm_age_ + blend, alarm_ticks);
    canvas.shape({0, field_.y - 130, field_.x, 130},
                 {.fill = neon::alarm.with_alpha(0), .fill_bottom = neon::alarm.with_alpha(0.75F)},
                 {.opacity = alarm * alarm});
    draw_rails(canvas);
    for (const Flare& flare : flares_) draw_flare(canvas, flare, blend);
}

void Backdrop::draw_stars(const gfx::Canvas& canvas) const {
    for (const Vec2 star : bright_stars) {
        const float size = mix(0.4F, 1.F, gfx::pulse((canvas.calm() ? 0 : cycle_) + star.x, 0.5F));
        canvas.sprite("brick/glint", {star.x * field_.x, star.y * field_.y}, {10, 10},
                      {.scale = {size, size}, .tint = gfx::rgb(0xb9a8ff).with_alpha(0.6F)});
    }
}

void Backdrop::draw_grid(const gfx::Canvas& canvas) const {
    const float travelled = canvas.calm() ? 0.5F : std::fmod(cycle_ * grid_lines, 1.F);
    for (int line = 0; line < grid_lines; ++line) {
        const float nearness = (static_cast<float>(line) + travelled) / grid_lines;
        const float y = field_.y * mix(horizon, 1.F, nearness * nearness);
        canvas.fill({0, y, field_.x, 1}, world_.light.with_alpha(0.16F));
    }
}

void Backdrop::draw_rails(const gfx::Canvas& canvas) const {
    constexpr float width = 5;
    canvas.picture("brick/rail-top", {0, 0, field_.x, width});
    canvas.picture("brick/rail-side", {0, 0, width, field_.y});
    canvas.picture("brick/rail-side", {field_.x - width, 0, width, field_.y}, gfx::Fit::stretch,
                   {.scale = {-1, 1}});
}

void Backdrop::draw_flare(const gfx::Canvas& canvas, const Flare& flare, float blend) {
    const float left = 1 - gfx::progress(flare.age + blend, flare_ticks);
    gfx::Style style{.angle = flare.is_upright ? quarter_turn : 0,
                     .tint = flare.color,
                     .opacity = left,
                     .blend = gfx::Blend::additive};
    canvas.sprite("brick/flare", flare.at, {190, 64}, style);
    style.tint = gfx::white;
    style.opacity = left * left;
    canvas.sprite("brick/flare", flare.at, {110, 26}, style);
}

}  // namespace arcade::brick
