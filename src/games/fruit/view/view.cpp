#include "games/fruit/view/view.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "arcade/gfx/easing.hpp"
#include "games/fruit/view/bursts.hpp"
#include "games/fruit/view/chart.hpp"
#include "games/fruit/view/guides.hpp"

namespace arcade::fruit {
namespace {

using sound::Priority;

constexpr gfx::Color gold = gfx::rgb(0xffd84a);
constexpr float beam_height = 28;
constexpr float heavy_radius = 55;
constexpr float huge_radius = 75;
constexpr int alarm_period = 35;
constexpr int ending_ticks = 60;  // The results cover the field after this.

/// Merges less than this many ticks apart are one chain, which climbs a pentatonic scale.
constexpr float chain_gap = 34;
constexpr std::array chain_notes{0, 2, 4, 7, 9, 12};

}  // namespace

void View::tick(sound::Cues& cues) {
    ++clock_;
    cast_.tick();
    effects_.tick();
    banner_.tick();
    const float x = rules_.dropper().shape().centre.x;
    lean_ = mix(lean_, std::clamp((x - std::exchange(last_x_, x)) / 36, -0.4F, 0.4F), 0.25F);

    for (const Event& event : rules_.events()) {
        std::visit([&, this](const auto& happening) { this->answer(happening, cues); }, event);
    }
    const int danger = rules_.pile().ticks_over_line();
    if (rules_.outcome() == Outcome::undecided && danger % alarm_period == ticks_before_alarm) {
        cues.push_back({"fruit/danger", Priority::vital, 2 * (danger / alarm_period)});
    }
}

void View::answer(Readied /*ready*/, sound::Cues& cues) {
    readied_at_ = clock_;
    cues.push_back({"fruit/ready", Priority::minor});
}

void View::answer(Dropped /*drop*/, sound::Cues& cues) {
    cues.push_back({"fruit/drop"});
}

void View::answer(const Bumped& bump, sound::Cues& cues) {
    const bool is_hard = bump.speed > 9;
    cast_.squash(bump);
    if (is_hard) raise_dust(effects_, bump.shape);
    cues.push_back({is_hard && bump.shape.radius > heavy_radius ? "fruit/land-heavy" : "fruit/land",
                    Priority::minor, std::max(0, 5 - bump.level)});
}

void View::answer(const Merged& merge, sound::Cues& cues) {
    chain_ = clock_ - std::exchange(merged_at_, clock_) < chain_gap ? chain_ + 1 : 1;
    const int made = std::min(merge.level + 1, rules_.ladder().levels);
    const Circle shape{merge.lower, rules_.ladder().radius(made)};
    const bool is_huge = shape.radius > huge_radius;

    pop(effects_, {merge.upper, rules_.ladder().radius(merge.level)}, look_of(merge.level).juice);
    splash_juice(effects_, shape, look_of(made).juice);
    if (is_huge || chain_ > 1) sparkle(effects_, shape);
    if (is_huge) effects_.shake(shape.radius / 20);
    // The scores of a chain take turns left and right, so that each can be read.
    const float aside = chain_ == 1 ? 0 : (chain_ % 2 == 0 ? 44.F : -44.F);
    effects_.float_text(fmt::format("+{}", merge.level),
                        crate.grown(-32).nearest(shape.centre + Vec2{aside, -shape.radius * 0.7F}),
                        chain_ > 1 ? gold : gfx::white, is_huge ? 42 : 30);
    announce(made);
    const std::size_t note = std::min(static_cast<std::size_t>(chain_), chain_notes.size()) - 1;
    cues.push_back({is_huge ? "fruit/merge-big" : "fruit/merge", Priority::normal, chain_notes.at(note)});
}

void View::answer(const Won& win, sound::Cues& cues) {
    for (int level = 1; level <= rules_.ladder().levels; ++level) {
        throw_confetti(effects_, win.at, look_of(level).juice);
    }
    effects_.shake(10);
    banner_.show(look_of(rules_.ladder().levels).name, gold, {}, ending_ticks);
    cues.push_back({"fruit/watermelon", Priority::vital});
}

void View::answer(Overflowed /*overflow*/, sound::Cues& cues) {
    for (const Fruit& fruit : rules_.pile().fruits()) {
        if (fruit.ticks_over_line > 0) splash_juice(effects_, fruit.shape(), look_of(fruit.level).juice);
    }
    effects_.shake(12);
    banner_.show("fruit.overflow", gfx::rgb(0xff6a5a), {}, ending_ticks);
    cues.push_back({"fruit/overflow", Priority::vital});
}

/// Names a fruit that only merging can make, the first time; or else a long chain.
void View::announce(int level_made) {
    if (level_made > std::max(announced_level_, rules_.ladder().highest_drop)) {
        announced_level_ = level_made;
        named_until_ = clock_ + 40;
        banner_.show(look_of(level_made).name, look_of(level_made).juice, {}, 70);
    } else if (chain_ >= 3 && clock_ > named_until_) {
        banner_.show("fruit.chain", gold, std::to_string(chain_), 55);
    }
}

Vec2 View::focus() const {
    float top = crate.bottom();
    for (const Fruit& fruit : rules_.pile().fruits()) {
        if (fruit.has_landed) top = std::min(top, fruit.top());
    }
    return {crate.centre().x, top + 60};
}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const bool is_playing = rules_.outcome() == Outcome::undecided;
    canvas.picture("fruit/crate", crate);
    draw_chart_row(canvas, Box::around({crate.centre().x, beam_height / 2}, {400, 20}), rules_);
    if (is_playing && rules_.dropper().is_ready()) draw_aim_guide(canvas, rules_);
    if (is_playing) draw_dropper(canvas);

    // The crate holds still, so a shake redraws only the fruit.
    const gfx::Canvas shaken = effects_.shaken(canvas);
    cast_.draw(shaken, frame.blend);
    draw_warning_line(canvas, rules_, clock_);
    if (is_playing) draw_countdown(canvas, rules_);
    effects_.draw(shaken, frame.blend);
    banner_.draw(canvas, frame, Box::around({crate.centre().x, 262}, {440, is_playing ? 44.F : 68.F}));
}

/// The coming fruit hangs small while it is not ready, and then pops to its size.
void View::draw_dropper(const gfx::Canvas& canvas) const {
    constexpr float waiting_scale = 0.52F;
    const Dropper& dropper = rules_.dropper();
    const Circle shape = dropper.shape();
    const auto waited = static_cast<float>(reload_ticks - dropper.ticks_until_ready());
    const float scale = dropper.is_ready() ? mix(waiting_scale, 1.F,
                                                 gfx::ease_out_back(gfx::progress(clock_ - readied_at_, 9)))
                                           : waiting_scale * gfx::ease_out(gfx::progress(waited - 8, 16));
    const float twine = mix(beam_height + 12, shape.centre.y, std::min(scale / waiting_scale, 1.F));
    canvas.fill({shape.centre.x - 1.5F, beam_height, 3, twine - beam_height}, gfx::rgb(0x6b3d1c));
    canvas.sprite("fruit/pulley", {shape.centre.x, beam_height + 5}, {36, 16});
    draw_fruit(canvas, dropper.held(),
               {.shape = {{shape.centre.x, twine}, shape.radius},
                .angle = dropper.is_ready() ? lean_ : 0,
                .scale = scale,
                .expression = dropper.is_ready() ? cast_.idle_expression(0) : Expression::blink,
                .gaze = {2 * lean_, 0.5F}});
}

game::Hud View::hud(const game::Frame& /*frame*/) const {
    const auto drawing = [this](auto paint) {
        return game::Drawing(
            [this, paint](const gfx::Canvas& canvas, Box box) { paint(canvas, box, rules_); });
    };
    return {.readouts = {{"fruit.next", drawing(draw_next_fruit)}},
            .aside = game::Readout{"fruit.chart", drawing(draw_chart_ring)},
            .prompt = rules_.dropper().drops() == 0 ? "fruit.prompt" : ""};
}

std::vector<game::Figure> View::summary() const {
    return {{"fruit.biggest", fmt::format("{} / {}", rules_.highest_level(), rules_.ladder().levels)},
            {"fruit.merges", lang::number(rules_.merges())},
            {"hud.time", lang::duration(rules_.ticks())}};
}

}  // namespace arcade::fruit
