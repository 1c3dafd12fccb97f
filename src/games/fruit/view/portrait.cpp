#include "games/fruit/view/portrait.hpp"

#include <array>

#include "arcade/core/angle.hpp"

namespace arcade::fruit {
namespace {

constexpr auto looks = std::to_array<Look>({
    {"fruit.grape", "fruit/grape/body", "fruit/grape/stem", "", "fruit/faces/smile", gfx::rgb(0x9b4fe0)},
    {"fruit.strawberry", "fruit/strawberry/body", "fruit/strawberry/stem", "fruit/strawberry/markings",
     "fruit/faces/sweet", gfx::rgb(0xff3d68)},
    {"fruit.tangerine", "fruit/tangerine/body", "fruit/tangerine/stem", "", "fruit/faces/cheeky",
     gfx::rgb(0xff9420)},
    {"fruit.lemon", "fruit/lemon/body", "fruit/lemon/stem", "", "fruit/faces/smile", gfx::rgb(0xffdf2e)},
    {"fruit.kiwi", "fruit/kiwi/body", "fruit/kiwi/stem", "fruit/kiwi/markings", "fruit/faces/sweet",
     gfx::rgb(0x8fd032)},
    {"fruit.apple", "fruit/apple/body", "fruit/apple/stem", "", "fruit/faces/cheeky", gfx::rgb(0xf03a32)},
    {"fruit.peach", "fruit/peach/body", "fruit/peach/stem", "", "fruit/faces/sweet", gfx::rgb(0xff9fae)},
    {"fruit.pineapple", "fruit/pineapple/body", "fruit/pineapple/stem", "fruit/pineapple/markings",
     "fruit/faces/smile", gfx::rgb(0xffbe28)},
    {"fruit.coconut", "fruit/coconut/body", "fruit/coconut/stem", "", "fruit/faces/sleepy",
     gfx::rgb(0xfffaf0)},
    {"fruit.melon", "fruit/melon/body", "fruit/melon/stem", "fruit/melon/markings", "fruit/faces/sweet",
     gfx::rgb(0xb9e67e)},
    {"fruit.watermelon", "fruit/watermelon/body", "fruit/watermelon/stem", "fruit/watermelon/markings",
     "fruit/faces/cheeky", gfx::rgb(0xff4d5e)},
});

/// In the order of `Expression`, after `content`.
constexpr auto shared_faces =
    std::to_array<std::string_view>({"fruit/faces/blink", "fruit/faces/falling", "fruit/faces/grin",
                                     "fruit/faces/wince", "fruit/faces/dazed"});

std::string_view face_of(const Look& look, Expression expression) {
    return expression == Expression::content ? look.face
                                             : shared_faces.at(static_cast<std::size_t>(expression) - 1);
}

/// Each angle and scale is a cached bitmap, so they come in steps.
float stepped(float value, float step) {
    return std::round(value / step) * step;
}

}  // namespace

const Look& look_of(int level) {
    return looks.at(static_cast<std::size_t>(level - 1));
}

void draw_fruit(const gfx::Canvas& canvas, int level, const Pose& pose) {
    const Look& look = look_of(level);
    const float radius = pose.shape.radius;
    const float scale = stepped(pose.scale, 0.04F);
    const float squash = stepped(pose.squash, 0.03F);
    const Vec2 stretch = Vec2{1 + squash, 1 - squash} * scale;
    const Vec2 centre = pose.shape.centre + Vec2{0, radius * squash};
    const float angle = stepped(pose.angle, full_turn / 128);

    // Offsets and sizes are in radii.
    const auto part = [&](std::string_view art, Vec2 offset, Vec2 size, float turn, Vec2 part_scale) {
        canvas.sprite(art, centre + Vec2{offset.x * stretch.x, offset.y * stretch.y} * radius, size * radius,
                      {.angle = turn, .scale = part_scale, .tint = pose.tint});
    };
    const Vec2 even{scale, scale};
    part(look.body, {}, {2, 2}, 0, stretch);
    if (!look.markings.empty()) part(look.markings, {}, {1.9F, 1.9F}, angle, even * (1 - std::abs(squash)));
    part("fruit/gloss", {-0.42F, -0.48F}, {0.8F, 0.7F}, 0, even);
    part(look.stem, rotated({0, -0.8F}, pose.angle), {1, 0.8F}, angle, even);
    part(face_of(look, pose.expression), rotated({0, 0.14F}, pose.angle) + pose.gaze * 0.1F, {1.2F, 0.72F},
         angle, even);
}

}  // namespace arcade::fruit
