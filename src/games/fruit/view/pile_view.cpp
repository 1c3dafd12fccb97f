#include "games/fruit/view/pile_view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/fruit/view/guides.hpp"

namespace arcade::fruit {
namespace {

constexpr float squash_ticks = 20;
constexpr float swell_ticks = 24;
constexpr float joining_ticks = 5;
constexpr int grin_ticks = 55;
constexpr int blink_ticks = 7;
constexpr int glance_ticks = 150;

}  // namespace

void PileView::tick() {
    ++clock_;
    ticks_since_end_ = rules_.outcome() == Outcome::undecided ? 0 : ticks_since_end_ + 1;
    for (Squash& squash : squashes_) ++squash.age;
    std::erase_if(squashes_, [](const Squash& squash) { return squash.age >= squash_ticks; });
    for (Joining& joining : joinings_) ++joining.age;
    std::erase_if(joinings_, [](const Joining& joining) { return joining.age >= joining_ticks; });
}

void PileView::join(const Merged& merge) {
    joinings_.push_back({merge});
}

void PileView::squash(const Bumped& bump) {
    if (std::ranges::find(squashes_, bump.id, &Squash::id) != squashes_.end()) return;
    // About as many units deep for every size, so that the large ones look heavy.
    squashes_.push_back({bump.id, std::clamp(0.55F * bump.speed / bump.shape.radius, 0.F, 0.24F)});
}

void PileView::draw(const gfx::Canvas& canvas, float blend) const {
    for (const Fruit& fruit : rules_.pile().fruits()) draw_behind(canvas, fruit, blend);
    for (const Joining& joining : joinings_) draw_joining(canvas, joining);
    // The largest first, so that no stem or hat hides a small fruit.
    const Ladder& ladder = rules_.ladder();
    for (int rank = 1; rank <= ladder.levels; ++rank) {
        const int level = ladder.shrinks() ? rank : ladder.levels + 1 - rank;
        for (const Fruit& fruit : rules_.pile().fruits()) {
            if (fruit.level == level) draw_portrait(canvas, portraits_.of(level), pose_of(fruit, blend));
        }
    }
}

void PileView::draw_joining(const gfx::Canvas& canvas, const Joining& joining) const {
    const Merged& merge = joining.merge;
    const float share = (joining.age + 1) / (joining_ticks + 1);
    draw_portrait(canvas, portraits_.of(merge.level),
                  {.shape = {crate_view_.leaned(mix(merge.upper, merge.lower, share)),
                             rules_.ladder().radius(merge.level)},
                   .scale = share < 0.6F ? 1 : 0.76F,
                   .expression = Expression::grin});
}

/// A shadow on the back of the crate; a halo for a fruit over the line; rays for the one that won.
void PileView::draw_behind(const gfx::Canvas& canvas, const Fruit& fruit, float blend) const {
    const Circle shape = place_of(fruit, blend);
    const auto soft_disc = [&](Box box, gfx::Color color, float blur, float opacity) {
        canvas.shape(box, {.fill = color, .radius = box.width / 2, .blur = blur}, {.opacity = opacity});
    };
    if (fruit.ticks_over_line >= ticks_before_alarm) {
        const float beat = canvas.calm() ? 1 : mix(0.5F, 1.F, gfx::pulse(static_cast<float>(clock_), 24));
        soft_disc(shape.bounds().grown(22), alarm_red, 20, beat);
    } else if (rules_.outcome() == Outcome::won && fruit.level == rules_.ladder().levels) {
        canvas.sprite("fruit/effects/rays", shape.centre, {620, 620},
                      {.opacity = gfx::progress(static_cast<float>(ticks_since_end_), 10)});
    } else if (fruit.now.at.y > warning_line) {
        soft_disc(shape.bounds().grown(3).moved({6, 8}), gfx::rgb(0x7a4216).with_alpha(0.3F), 10, 1);
    }
}

Expression PileView::idle_expression(int id) const {
    const int period = 190 + id * 37 % 140;
    return (clock_ + 60 + id * 71) % period < blink_ticks ? Expression::blink : Expression::content;
}

float PileView::share_moved(float blend) const {
    return ticks_since_end_ > 0 ? 1 : blend;
}

Circle PileView::place_of(const Fruit& fruit, float blend) const {
    // A fruit is drawn at its full size while it still grows, and must not poke through the crate.
    const float radius = rules_.ladder().radius(fruit.level);
    const Vec2 at = mix(fruit.before.at, fruit.now.at, share_moved(blend));
    return {crate_view_.leaned(crate.grown(-radius).nearest(at)), radius};
}

Pose PileView::pose_of(const Fruit& fruit, float blend) const {
    const bool is_dimmed = is_reached_by_loss(fruit) && fruit.ticks_over_line < ticks_before_alarm;
    Pose pose{.shape = place_of(fruit, blend),
              .angle = mix(fruit.before.angle, fruit.now.angle, share_moved(blend)),
              .expression = expression_of(fruit),
              .gaze = gaze_of(fruit),
              .tint = is_dimmed ? gfx::rgb(0xb4b0cc) : gfx::white};
    if (fruit.is_merged) {
        const auto age = static_cast<float>(fruit.age + ticks_since_end_);
        pose.scale = 1 - 0.24F * gfx::wobble(gfx::progress(age, swell_ticks));
    }
    if (const auto squash = std::ranges::find(squashes_, fruit.id, &Squash::id); squash != squashes_.end()) {
        pose.squash = squash->depth * gfx::wobble(squash->age / squash_ticks);
    }
    return pose;
}

Expression PileView::expression_of(const Fruit& fruit) const {
    if (rules_.outcome() == Outcome::won) return Expression::grin;
    if (is_reached_by_loss(fruit)) return Expression::dazed;
    if (!fruit.has_landed) return Expression::falling;
    if (fruit.is_merged && fruit.age < grin_ticks) return Expression::grin;
    if (fruit.is_near_line()) return Expression::wince;
    if (std::ranges::find(squashes_, fruit.id, &Squash::id) != squashes_.end()) return Expression::blink;
    return idle_expression(fruit.id);
}

/// A fruit watches its twin overhead, which is also a hint. The others glance about now and then.
Vec2 PileView::gaze_of(const Fruit& fruit) const {
    const Dropper& dropper = rules_.dropper();
    if (fruit.level == dropper.held()) return normalized(dropper.shape().centre - fruit.now.at);
    const int time = clock_ + fruit.id * 53;
    const auto glance = [&](int number) {
        Random random(static_cast<std::uint64_t>(number) * 1000 + static_cast<std::uint64_t>(fruit.id),
                      Stream::cosmetic);
        return random.chance(0.5F) ? direction(random.between(0, full_turn)) * 0.8F : Vec2{};
    };
    return mix(glance(time / glance_ticks), glance(time / glance_ticks + 1),
               gfx::ease_out(gfx::progress(static_cast<float>(time % glance_ticks), 10)));
}

/// The loss runs down the pile from the line.
bool PileView::is_reached_by_loss(const Fruit& fruit) const {
    return rules_.outcome() == Outcome::lost &&
           fruit.top() < warning_line + 14 * static_cast<float>(ticks_since_end_);
}

}  // namespace arcade::fruit
