#include "games/brick/view/wall_view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/brick/view/bursts.hpp"

namespace arcade::brick {
namespace {

constexpr float arrival_ticks = 16;
constexpr float growth_ticks = 12;
constexpr float crack_ticks = 6;
constexpr float flinch_ticks = 20;
/// In widths of the broken brick.
constexpr float shock_reach = 1.6F;
constexpr float shock_speed = 16;
constexpr float sheen_period = 300;
constexpr float sheen_speed = 9;
constexpr Vec2 shadow_offset{4, 5};

}  // namespace

WallView::WallView(const Wall& wall, Looks looks) : looks_(looks), motions_(wall.bricks().size()) {}

void WallView::cascade() {
    // Lowest first, and all in place before the fastest serve could reach them.
    for (std::size_t index = 0; index < motions_.size(); ++index) {
        const float turn =
            static_cast<float>(motions_.size() - 1 - index) / static_cast<float>(motions_.size());
        motions_[index] = {.arrival_age = -28 * turn};
    }
    sheen_age_ = sheen_period - 36;
}

void WallView::crack(const Wall& wall, std::size_t index, const Brick& brick, float delay) {
    cracking_.push_back({brick.box, looks_(brick), -delay, delay > 0});
    motions_[index] = {};
    if (delay > 0) return;
    const float reach = shock_reach * brick.box.width;
    for (std::size_t other = 0; other < motions_.size(); ++other) {
        const Vec2 away = wall.bricks()[other].box.centre() - brick.box.centre();
        const float distance = length(away);
        if (distance >= reach) continue;
        motions_[other].flinch = normalized(away) * 4 * (1 - distance / reach);
        motions_[other].flinch_age = 1 - distance / shock_speed;
    }
}

void WallView::jolt(std::size_t index, Vec2 by) {
    motions_[index].flinch = by;
    motions_[index].flinch_age = 0;
}

void WallView::tick(gfx::Effects& effects) {
    sheen_age_ = std::fmod(sheen_age_ + 1, sheen_period);
    for (Motion& motion : motions_) {
        ++motion.arrival_age;
        ++motion.growth_age;
        ++motion.flinch_age;
    }
    for (Cracking& brick : cracking_) {
        if (++brick.age < crack_ticks) continue;
        (brick.is_blasted ? crumble : shatter)(effects, brick.box, brick.look.light);
    }
    std::erase_if(cracking_, [](const Cracking& brick) { return brick.age >= crack_ticks; });
}

void WallView::draw(const gfx::Canvas& canvas, const Wall& wall, float blend) const {
    const std::span<const Brick> bricks = wall.bricks();
    const auto is_seen = [this](const Brick& brick) { return brick.stands && !looks_(brick).art.empty(); };
    for (std::size_t index = 0; index < bricks.size(); ++index) {
        if (!is_seen(bricks[index]) || motions_[index].arrival_age < arrival_ticks / 2) continue;
        canvas.shape(bricks[index].box.moved(shadow_offset),
                     {.fill = gfx::black.with_alpha(0.45F), .radius = 3});
    }
    for (std::size_t index = 0; index < bricks.size(); ++index) {
        if (is_seen(bricks[index])) draw_standing(canvas, bricks[index], motions_[index], blend);
    }
    for (const Cracking& brick : cracking_) {
        if (!brick.look.art.empty()) draw_cracking(canvas, brick);
    }
}

void WallView::draw_lit(const gfx::Canvas& canvas, const Wall& wall, Circle light) const {
    for (const Brick& brick : wall.bricks()) {
        const float lit = 1 - length(brick.box.nearest(light.centre) - light.centre) / light.radius;
        if (!brick.stands || lit <= 0 || looks_(brick).art.empty()) continue;
        canvas.picture(looks_(brick).art, brick.box, gfx::Fit::stretch, {.opacity = lit});
    }
}

void WallView::draw_standing(const gfx::Canvas& canvas, const Brick& brick, const Motion& motion,
                             float blend) const {
    const float arrived = gfx::progress(motion.arrival_age + blend, arrival_ticks);
    const float grown = gfx::ease_out_back(gfx::progress(motion.growth_age + 1, growth_ticks));
    const float flinched = motion.flinch_age < 0 ? 1 : gfx::progress(motion.flinch_age + blend, flinch_ticks);
    const Vec2 jolt = canvas.calm() ? Vec2{} : motion.flinch * gfx::wobble(flinched);
    const Box box = brick.box.moved(jolt + Vec2{0, -46 * (1 - gfx::ease_out_back(arrived))});
    const float shock = length(motion.flinch) / 14 * gfx::ease_in(1 - flinched);
    canvas.picture(looks_(brick).art, box, gfx::Fit::stretch,
                   {.scale = {grown, grown},
                    .flash = std::max(shock, 0.4F * gfx::pulse(arrived * arrived, 1)),
                    .opacity = std::min(6 * arrived, 1.F)});

    // One slanted band of light crosses the whole wall, and each brick shows its own part.
    const Vec2 band{(sheen_age_ + blend) * sheen_speed - box.centre().y / 2, box.centre().y};
    if (canvas.calm() || arrived < 1 || std::abs(band.x - box.centre().x) > box.width) return;
    canvas.clipped(box.grown(-1.5F)).sprite("brick/sheen", band, {2 * box.height, box.height});
}

void WallView::draw_cracking(const gfx::Canvas& canvas, const Cracking& brick) {
    if (brick.age < 0) return canvas.picture(brick.look.art, brick.box);
    const float cracked = gfx::progress(brick.age, crack_ticks);
    const Vec2 swell{1 + 0.12F * gfx::ease_out(cracked), 1 + 0.24F * gfx::ease_out(cracked)};
    if (!canvas.calm() && !brick.is_blasted) {
        canvas.shape(brick.box.grown(16),
                     {.fill = brick.look.color.with_alpha(0.5F), .radius = 26, .blur = 24},
                     {.blend = gfx::Blend::additive});
    }
    canvas.picture(brick.look.art, brick.box, gfx::Fit::stretch,
                   {.scale = swell, .flash = 0.5F * gfx::ease_in(1 - cracked)});
    canvas.picture(cracked < 0.5F ? "brick/crack-fine" : "brick/crack-wide", brick.box, gfx::Fit::stretch,
                   {.scale = swell});
}

}  // namespace arcade::brick
