#include "games/brick/view/wall_view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/brick/view/bursts.hpp"

namespace arcade::brick {
namespace {

constexpr float arrival_ticks = 16;
constexpr float crack_ticks = 6;
constexpr float flinch_ticks = 20;
constexpr float shock_reach = 100;
constexpr float shock_speed = 16;
constexpr float sheen_period = 300;
constexpr float sheen_speed = 9;

}  // namespace

WallView::WallView(const Wall& wall) : wall_(wall), motions_(wall.bricks().size()) {}

void WallView::cascade() {
    // Lowest first, and all in place before the fastest serve could reach them.
    for (std::size_t index = 0; index < motions_.size(); ++index) {
        const float turn =
            static_cast<float>(motions_.size() - 1 - index) / static_cast<float>(motions_.size());
        motions_[index] = {.arrival_age = -28 * turn};
    }
    sheen_age_ = sheen_period - 36;
}

void WallView::strike(std::size_t index) {
    motions_[index].crack_age = 0;
    const Vec2 origin = wall_.bricks()[index].box.centre();
    for (std::size_t other = 0; other < motions_.size(); ++other) {
        const Vec2 away = wall_.bricks()[other].box.centre() - origin;
        const float distance = length(away);
        if (distance >= shock_reach) continue;
        motions_[other].flinch = normalized(away) * 5 * (1 - distance / shock_reach);
        motions_[other].flinch_age = 1 - distance / shock_speed;
    }
}

void WallView::tick(gfx::Effects& effects) {
    sheen_age_ = std::fmod(sheen_age_ + 1, sheen_period);
    for (std::size_t index = 0; index < motions_.size(); ++index) {
        Motion& motion = motions_[index];
        ++motion.arrival_age;
        ++motion.flinch_age;
        const Brick& brick = wall_.bricks()[index];
        if (++motion.crack_age == crack_ticks) shatter(effects, brick.box, look_of(brick).light);
    }
}

void WallView::draw(const gfx::Canvas& canvas, float blend) const {
    const std::span<const Brick> bricks = wall_.bricks();
    for (std::size_t index = 0; index < bricks.size(); ++index) {
        const Brick& brick = bricks[index];
        if (!brick.stands || motions_[index].arrival_age < arrival_ticks / 2) continue;
        canvas.shape(brick.box.grown(15),
                     {.fill = look_of(brick).color.with_alpha(0.55F), .radius = 24, .blur = 22});
    }
    for (std::size_t index = 0; index < bricks.size(); ++index) {
        if (bricks[index].stands) draw_standing(canvas, bricks[index], motions_[index], blend);
    }
    for (std::size_t index = 0; index < bricks.size(); ++index) {
        const float age = motions_[index].crack_age;
        if (age < crack_ticks) draw_cracking(canvas, bricks[index], age);
    }
}

void WallView::draw_standing(const gfx::Canvas& canvas, const Brick& brick, const Motion& motion,
                             float blend) const {
    const float arrived = gfx::progress(motion.arrival_age + blend, arrival_ticks);
    const float flinched = motion.flinch_age < 0 ? 1 : gfx::progress(motion.flinch_age + blend, flinch_ticks);
    const Vec2 jolt = canvas.calm() ? Vec2{} : motion.flinch * gfx::wobble(flinched);
    const Box box = brick.box.moved(jolt + Vec2{0, -46 * (1 - gfx::ease_out_back(arrived))});
    const float shock = length(motion.flinch) / 10 * gfx::ease_in(1 - flinched);
    canvas.picture(look_of(brick).art, box, gfx::Fit::stretch,
                   {.flash = std::max(shock, 0.4F * gfx::pulse(arrived * arrived, 1)),
                    .opacity = std::min(6 * arrived, 1.F)});

    if (canvas.calm() || arrived < 1) return;
    // One slanted band of light crosses the whole wall, and each brick shows its own part.
    const Vec2 band{(sheen_age_ + blend) * sheen_speed - box.centre().y / 2, box.centre().y};
    canvas.clipped(box.grown(-1.5F)).sprite("brick/sheen", band, {2 * box.height, box.height});
}

void WallView::draw_cracking(const gfx::Canvas& canvas, const Brick& brick, float age) {
    const float cracked = gfx::progress(age, crack_ticks);
    const Vec2 swell{1 + 0.12F * gfx::ease_out(cracked), 1 + 0.24F * gfx::ease_out(cracked)};
    if (!canvas.calm()) {
        canvas.shape(brick.box.grown(24), {.fill = look_of(brick).light, .radius = 34, .blur = 32},
                     {.blend = gfx::Blend::additive});
    }
    canvas.picture(look_of(brick).art, brick.box, gfx::Fit::stretch,
                   {.scale = swell, .flash = gfx::ease_in(1 - cracked)});
    canvas.picture(cracked < 0.5F ? "brick/crack-fine" : "brick/crack-wide", brick.box, gfx::Fit::stretch,
                   {.scale = swell});
}

}  // namespace arcade::brick
