#include "games/fruit/view/portrait.hpp"

#include <array>

#include "arcade/core/angle.hpp"

namespace arcade::fruit {
namespace {

/// In the order of `Expression`, after `blink`.
constexpr auto shared_faces = std::to_array<std::string_view>(
    {"fruit/faces/falling", "fruit/faces/grin", "fruit/faces/wince", "fruit/faces/dazed"});

/// Each angle and scale is a cached bitmap, so they come in steps.
float stepped(float value, float step) {
    return std::round(value / step) * step;
}

/// Draws the layers of one pose.
class Painter {
public:
    Painter(const gfx::Canvas& canvas, const Pose& pose) : canvas_(canvas), pose_(pose) {}

    void draw(const Look& look) const {
        canvas_.sprite(look.body, at({}), size({2, 2}), upright());
        draw_part(look.markings.art, look.markings, {}, turned_within());
        draw_gloss();
        draw_part(look.top.art, look.top, {}, turned());
        if (pose_.expression == Expression::content) {
            draw_face(look.face.art, look.face);
        } else if (pose_.expression == Expression::blink) {
            draw_face(look.blink.art, look.blink);
        } else if (!look.face.art.empty()) {
            draw_face(shared_faces.at(static_cast<std::size_t>(pose_.expression) - 2), look.mood);
        }
    }

    void draw(const gfx::Photo& photo, gfx::Color rim) const {
        const float radius = pose_.shape.radius;
        const float edge = std::max(1.F, radius * 0.04F);
        const Circle window{at({}), radius - 2.6F * edge};
        canvas_.shape(Circle{at({}), radius}.bounds(),
                      {.fill = gfx::blended(rim, gfx::white, 0.4F),
                       .fill_bottom = rim,
                       .radius = radius,
                       .border = edge,
                       .border_color = gfx::blended(rim, gfx::black, 0.6F)},
                      upright());
        canvas_.photo(photo, window.bounds(), window.radius, turned_within());
        draw_gloss(0.6F);
    }

private:
    [[nodiscard]] Vec2 size(Vec2 radii) const { return radii * pose_.shape.radius; }
    [[nodiscard]] Vec2 at(Vec2 offset) const {
        return pose_.shape.centre + size({offset.x * stretch_.x, offset.y * stretch_.y + squash_});
    }

    [[nodiscard]] gfx::Style upright() const { return {.scale = stretch_, .tint = pose_.tint}; }
    [[nodiscard]] gfx::Style turned() const {
        return {.angle = angle_, .scale = {scale_, scale_}, .tint = pose_.tint};
    }

    /// For a layer that fills the body. A bitmap is stretched before it is turned, so it takes as much of the
    /// squash as lies along its own axes, and shrinks by the rest to stay inside.
    [[nodiscard]] gfx::Style turned_within() const {
        const Vec2 squash = direction(2 * angle_) * squash_;
        const float kept = 1 - std::abs(squash.y);
        return {
            .angle = angle_, .scale = Vec2{kept + squash.x, kept - squash.x} * scale_, .tint = pose_.tint};
    }

    void draw_part(std::string_view art, const Part& part, Vec2 shift, const gfx::Style& style) const {
        if (!art.empty())
            canvas_.sprite(art, at(rotated(part.offset, pose_.angle) + shift), size(part.size), style);
    }

    void draw_face(std::string_view art, const Part& part) const {
        draw_part(art, part, pose_.gaze * (0.083F * std::min(part.size.x, 1.2F)), turned());
    }

    void draw_gloss(float strength = 1) const {
        canvas_.sprite("fruit/gloss", at({-0.42F, -0.48F}), size({0.8F, 0.7F}),
                       {.scale = {scale_, scale_}, .tint = pose_.tint.with_alpha(strength)});
    }

    const gfx::Canvas& canvas_;
    const Pose& pose_;
    float scale_ = stepped(pose_.scale, 0.04F);
    float squash_ = stepped(pose_.squash, 0.03F);
    float angle_ = stepped(pose_.angle, full_turn / 128);
    Vec2 stretch_ = Vec2{1 + squash_, 1 - squash_} * scale_;
};

}  // namespace

Portrait portrait_of(const Theme& theme, int picture) {
    const Look& look = look_of(theme.set, picture);
    if (picture == surprise_picture) return {theme.is_surprise_revealed ? &look : &mystery_look()};
    const auto& photo = theme.photos.at(static_cast<std::size_t>(picture - 1));
    return {&look, photo ? &*photo : nullptr};
}

void draw_portrait(const gfx::Canvas& canvas, Portrait portrait, const Pose& pose) {
    const Painter painter(canvas, pose);
    if (portrait.photo != nullptr) {
        painter.draw(*portrait.photo, portrait.look->juice);
    } else {
        painter.draw(*portrait.look);
    }
}

}  // namespace arcade::fruit
