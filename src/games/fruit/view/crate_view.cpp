#include "games/fruit/view/crate_view.hpp"

#include "arcade/core/angle.hpp"
#include "games/fruit/rules/tilt.hpp"

namespace arcade::fruit {
namespace {

constexpr float tilting_scale = 0.87F;
constexpr Vec2 pivot{crate.centre().x, 500};

/// A large picture turns by steps of this size, and each step is one more bitmap.
constexpr float lean_step = full_turn / gfx::Finish::steps_per_turn;
constexpr float most_steps = 3;

constexpr int planks = 7;
constexpr int posts_in_wall = 4;
constexpr Vec2 plank_size{crate.width, 90};
constexpr Vec2 post_size{24, 164};
constexpr Vec2 floor_size{520, 28};
constexpr float overhang = 4;  // How far the walls and the floor reach over the fruit.

}  // namespace

CrateView::CrateView(const Rules& rules) : rules_(rules), lean_(rules.pile().pull() / strongest_pull) {}

void CrateView::tick() {
    lean_ = mix(lean_, rules_.pile().pull() / strongest_pull, 0.3F);
}

gfx::Canvas CrateView::scene(const gfx::Canvas& field) const {
    if (!rules_.can_tilt()) return field;
    const Vec2 size = crate.size() / tilting_scale;
    return field.inside(crate, size).shifted({(size.x - crate.width) / 2, beam_height});
}

float CrateView::rail() const {
    return rules_.can_tilt() ? beam_height / tilting_scale - beam_height : beam_height;
}

float CrateView::angle() const {
    return std::round(lean_ * most_steps) * lean_step;
}

Vec2 CrateView::leaned(Vec2 point) const {
    return angle() == 0 ? point : pivot + rotated(point - pivot, angle());
}

void CrateView::draw_back(const gfx::Canvas& field, const Theme& theme) const {
    if (const auto& background = theme.background) {
        field.photo(*background, crate, 0, {.tint = gfx::rgb(0xd8d8d8)});
    } else {
        field.picture("fruit/crate/orchard", crate);
        const gfx::Canvas canvas = scene(field);
        for (int plank = 0; plank < planks; ++plank) {
            const float top = warning_line + (plank_size.y - 1) * static_cast<float>(plank);
            draw_timber(canvas, "fruit/crate/plank", Box::of_size(plank_size).moved({0, top}));
        }
        draw_timber(canvas, "fruit/crate/stamp", Box::around({pivot.x, 470}, {192, 192}));
    }
    field.picture("fruit/crate/awning", {0, 0, crate.width, 58});
}

void CrateView::draw_front(const gfx::Canvas& field) const {
    const gfx::Canvas canvas = scene(field);
    for (const float left : {overhang - post_size.x, crate.right() - overhang}) {
        for (int post = 1; post <= posts_in_wall; ++post) {
            const float top = crate.bottom() - (post_size.y - 3) * static_cast<float>(post);
            draw_timber(canvas, "fruit/crate/post", Box::of_size(post_size).moved({left, top}));
        }
    }
    const Box floor = Box::around({pivot.x, crate.bottom() - overhang + floor_size.y / 2}, floor_size);
    const Vec2 foot = leaned(Vec2{pivot.x, floor.bottom()});
    canvas.sprite("fruit/crate/log", {foot.x, floor.bottom() + 31}, {66, 66}, {.angle = -8 * angle()});
    draw_timber(canvas, "fruit/crate/floor", floor);
}

void CrateView::draw_timber(const gfx::Canvas& scene, std::string_view art, Box box) const {
    scene.sprite(art, leaned(box.centre()), box.size(), {.angle = angle()});
}

}  // namespace arcade::fruit
