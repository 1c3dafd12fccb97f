#include "games/fruit/view/view.hpp"

#include <array>
#include <format>
#include <utility>

#include "arcade/gfx/easing.hpp"
#include "games/fruit/view/bursts.hpp"
#include "games/fruit/view/chart.hpp"
#include "games/fruit/view/guides.hpp"

namespace arcade::fruit {
namespace {

using sound::Priority;

constexpr gfx::Color gold = gfx::rgb(0xffd84a);
constexpr float heavy_radius = 55;
constexpr int first_huge_level = 7;
constexpr int alarm_period = 35;

/// A chain climbs a pentatonic scale.
constexpr std::array chain_notes{0, 2, 4, 7, 9, 12};

std::vector<game::HudButton> tilt_buttons() {
    return {{.id = "tilt-left", .action = Action::tilt_left, .art = "fruit/tilt-left", .key = "Q"},
            {.id = "tilt-right", .action = Action::tilt_right, .art = "fruit/tilt-right", .key = "E"}};
}

}  // namespace

void View::tick(sound::Cues& cues) {
    ++clock_;
    pile_view_.tick();
    effects_.tick();
    banner_.tick();
    crate_view_.tick();
    dropper_view_.tick();
    next_sign_.tick();

    for (const Event& event : rules_.events()) {
        std::visit([&, this](const auto& happening) { this->answer(happening, cues); }, event);
    }
    const int danger = rules_.pile().ticks_over_line();
    if (rules_.outcome() == Outcome::undecided && danger % alarm_period == ticks_before_alarm) {
        cues.push_back({"fruit/danger", Priority::vital, 2 * (danger / alarm_period)});
    }
}

void View::answer(Readied /*ready*/, sound::Cues& cues) {
    cues.push_back({"fruit/ready", Priority::minor});
}

void View::answer(Dropped /*drop*/, sound::Cues& cues) {
    cues.push_back({"fruit/drop"});
}

void View::answer(const Bumped& bump, sound::Cues& cues) {
    const bool is_hard = bump.speed > 9;
    pile_view_.squash(bump);
    if (is_hard) raise_dust(effects_, crate_view_.leaned(bump.shape));
    const auto semitones = static_cast<int>(std::max(0.F, 6 - bump.shape.radius / 10));
    cues.push_back({is_hard && bump.shape.radius > heavy_radius ? "fruit/land-heavy" : "fruit/land",
                    Priority::minor, semitones});
}

void View::answer(const Merged& merge, sound::Cues& cues) {
    const int made = std::min(merge.level + 1, rules_.ladder().levels);
    const Circle shape{crate_view_.leaned(merge.lower), rules_.ladder().radius(made)};
    const bool is_huge = made >= first_huge_level;

    pile_view_.join(merge);
    splash_juice(effects_, shape, juice_of(made));
    if (is_huge || merge.chain > 1) sparkle(effects_, shape);
    if (is_huge) effects_.shake(shape.radius / 20);
    // The scores of a chain take turns left and right, so that each can be read.
    const float aside = merge.chain == 1 ? 0 : (merge.chain % 2 == 0 ? 44.F : -44.F);
    effects_.float_text(std::format("+{}", merge.level),
                        crate.grown(-32).nearest(shape.centre + Vec2{aside, -shape.radius * 0.7F}),
                        merge.chain > 1 ? gold : gfx::white, is_huge ? 42 : 30);
    announce(made, merge.chain);
    const std::size_t note = std::min(static_cast<std::size_t>(merge.chain), chain_notes.size()) - 1;
    cues.push_back({is_huge ? "fruit/merge-big" : "fruit/merge", Priority::normal, chain_notes.at(note)});
}

void View::answer(const Won& win, sound::Cues& cues) {
    for (int level = 1; level <= rules_.ladder().levels; ++level) {
        throw_confetti(effects_, crate_view_.leaned(win.at), juice_of(level));
    }
    effects_.shake(10);
    name(rules_.ladder().levels, gold, ending_ticks);
    cues.push_back({"fruit/watermelon", Priority::vital});
}

void View::answer(Overflowed /*overflow*/, sound::Cues& cues) {
    for (const Fruit& fruit : rules_.pile().fruits()) {
        if (fruit.ticks_over_line > 0)
            splash_juice(effects_, crate_view_.leaned(fruit.shape()), juice_of(fruit.level));
    }
    effects_.shake(12);
    banner_.show("fruit.overflow", gfx::rgb(0xff6a5a), {}, ending_ticks);
    cues.push_back({"fruit/overflow", Priority::vital});
}

/// Names a fruit that only merging can make, the first time; or else a long chain.
void View::announce(int level_made, int chain) {
    if (level_made > announced_level_) {
        announced_level_ = level_made;
        named_until_ = clock_ + 40;
        name(level_made, juice_of(level_made), 70);
    } else if (chain >= 3 && clock_ > named_until_) {
        banner_.show("fruit.chain", gold, std::to_string(chain), 55);
    }
}

void View::name(int level, gfx::Color color, int ticks) {
    const Portrait portrait = portraits_.of(level);
    if (portrait.photo != nullptr) {
        banner_.show("fruit.level", color, std::to_string(level), ticks);
    } else {
        banner_.show(portrait.look->name, color, {}, ticks);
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
    const gfx::Canvas scene = crate_view_.scene(canvas);
    crate_view_.draw_back(canvas, portraits_.theme());
    draw_chart_row(canvas, Box::around({crate.centre().x, beam_height / 2 + 1}, {400, 20}), rules_,
                   portraits_);
    if (is_playing) {
        next_sign_.draw(canvas, frame.language);
        if (rules_.dropper().is_ready()) draw_aim_guide(scene, crate_view_, rules_);
        dropper_view_.draw(scene);
    }

    // The crate holds still, so a shake redraws only the fruit.
    const gfx::Canvas shaken = effects_.shaken(scene);
    pile_view_.draw(shaken, frame.blend);
    draw_warning_line(scene, crate_view_, rules_, clock_);
    crate_view_.draw_front(canvas);
    effects_.draw(shaken, frame.blend);
    if (is_playing) draw_countdown(scene, crate_view_, rules_);
    banner_.draw(canvas, frame, Box::around({crate.centre().x, 262}, {440, is_playing ? 44.F : 68.F}));
}

game::Hud View::hud(const game::Frame& /*frame*/) const {
    const auto drawing = [this](auto paint) {
        return game::Drawing(
            [this, paint](const gfx::Canvas& canvas, Box box) { paint(canvas, box, rules_, portraits_); });
    };
    const std::string_view first_prompt = rules_.can_tilt() ? "fruit.tilt-prompt" : "fruit.prompt";
    return {.readouts = {{"fruit.target", drawing(draw_goal)}},
            .aside = game::Readout{"fruit.chart", drawing(draw_chart_ring)},
            .buttons = rules_.can_tilt() ? tilt_buttons() : std::vector<game::HudButton>{},
            .prompt = rules_.dropper().drops() == 0 ? first_prompt : ""};
}

std::vector<game::Figure> View::summary() const {
    return {{"fruit.highest", std::format("{} / {}", rules_.highest_level(), rules_.ladder().levels)},
            {"fruit.merges", lang::number(rules_.merges())},
            {"hud.time", lang::duration(rules_.ticks())}};
}

}  // namespace arcade::fruit
