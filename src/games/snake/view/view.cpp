#include "games/snake/view/view.hpp"

#include "arcade/core/overloaded.hpp"
#include "games/snake/view/bursts.hpp"
#include "games/snake/view/food.hpp"
#include "games/snake/view/lawn.hpp"

namespace arcade::snake {
namespace {

/// Meals climb the major scale, and the one that tops it is a milestone.
constexpr std::array meal_semitones{-5, -3, -1, 0, 2, 4, 5, 7, 9, 12};
constexpr int meals_to_top_speed =
    (Classic::slowest_step_ms - Classic::fastest_step_ms) / Classic::ms_less_per_food;
constexpr int celebration_ticks = 120;
constexpr gfx::Color sunshine = gfx::rgb(0xffe066);

}  // namespace

void View::tick(sound::Cues& cues) {
    ++age_;
    ++food_age_;
    spray_.tick();
    effects_.tick();
    banner_.tick();
    for (const Event& event : rules_.events()) {
        std::visit(Overloaded{[&](Started) { cues.push_back({"snake/start"}); },
                              [&](Turned) {
                                  cues.push_back({"snake/turn", sound::Priority::minor});
                              },
                              [&](Stepped) { serpent_.step(); }, [&](Ate) { show_meal(cues); },
                              [&](Crashed) { show_crash(cues); }, [&](FilledBoard) { show_full_board(); }},
                   event);
    }
    if (celebration_left_ > 0 && celebration_left_-- % 5 == 0) throw_petals();

    const auto food = rules_.food();
    if (rules_.outcome() == Outcome::undecided && food) {
        serpent_.tick(rules_.turns().next(), rules_.step_progress(), place_of(*food));
    } else {
        serpent_.tick(rules_.turns().heading(), 1, std::nullopt);
    }
}

void View::show_meal(sound::Cues& cues) {
    const int earlier_meals = rules_.meals() - 1;
    last_meal_at_ = place_of(rules_.snake().head());
    food_age_ = 0;
    serpent_.swallow();
    spray_.burst(bursts::colored(bursts::crumbs, food_kind(earlier_meals).juice), last_meal_at_);
    spray_.burst(bursts::colored(bursts::crumbs, gfx::rgb(0xfff4cf)), last_meal_at_);
    effects_.float_text("+" + lang::number(Classic::food_score),
                        area().grown({-26, -54}).nearest(last_meal_at_ - Vec2{0, 36}), gfx::white, 24);
    if (const auto food = rules_.food()) effects_.burst(bursts::ripple, place_of(*food));

    const std::size_t note = static_cast<std::size_t>(earlier_meals) % meal_semitones.size();
    cues.push_back({.effect = "snake/eat", .semitones = meal_semitones.at(note)});
    if (note + 1 == meal_semitones.size() || rules_.meals() == meals_to_top_speed) show_milestone(cues);
}

void View::show_milestone(sound::Cues& cues) {
    cues.push_back({"snake/milestone"});
    spray_.burst(bursts::stars, last_meal_at_);
    banner_.show(rules_.meals() == meals_to_top_speed ? "snake.top-speed" : "snake.milestone", sunshine,
                 lang::number(rules_.meals()), 70);
}

void View::show_crash(sound::Cues& cues) {
    const Vec2 impact = place_of(rules_.snake().head()) + unit(rules_.turns().heading()) * (cell_size / 2);
    const bool hit_hedge = !rules_.board().contains(rules_.snake().head() + rules_.turns().heading());
    serpent_.crash();
    effects_.shake(8);
    effects_.burst(bursts::ripple, impact);
    effects_.burst(bursts::stars, impact);
    if (hit_hedge) effects_.burst(bursts::leaves, impact);
    cues.push_back({"snake/crash", sound::Priority::vital});
}

void View::show_full_board() {
    serpent_.rejoice();
    celebration_left_ = celebration_ticks;
    banner_.show("snake.full-board", sunshine, {}, 70);
}

void View::throw_petals() {
    constexpr std::array colors{sunshine, gfx::rgb(0xff7fa8), gfx::white, gfx::rgb(0xffa040)};
    Random& random = effects_.random();
    const Vec2 at{random.between(0, area().width), random.between(0, area().height)};
    const gfx::Color color = colors.at(random.next() % colors.size());
    effects_.burst(bursts::colored(bursts::petals, color), at);
    effects_.burst(bursts::stars, at);
}

void View::draw(const gfx::Canvas& field, const game::Frame& frame) const {
    const gfx::Canvas still = field.inside(Box::of_size(rules_.field()), area().size());
    const gfx::Canvas canvas = effects_.shaken(still);
    const float food_age = static_cast<float>(food_age_) + frame.blend;
    draw_lawn(still, area(), static_cast<float>(age_) + frame.blend);
    if (const auto food = rules_.food())
        draw_food(canvas, food_kind(rules_.meals()), place_of(*food), food_age);
    spray_.draw(canvas, frame.blend);
    serpent_.draw(canvas, frame.blend);
    if (rules_.meals() > 0) {
        draw_bitten_food(canvas, food_kind(rules_.meals() - 1), last_meal_at_, serpent_.head(), food_age);
    }
    effects_.draw(canvas, frame.blend);

    // In play the banner keeps to the half of the lawn where the last meal was not.
    const Vec2 middle = area().centre();
    const float aside = (last_meal_at_.y < middle.y ? 0.7F : -0.7F) * middle.y;
    const bool has_won = rules_.outcome() == Outcome::won;
    banner_.draw(
        still, frame,
        Box::around(middle + Vec2{0, has_won ? 0 : aside}, {1.8F * middle.x, has_won ? 96.F : 56.F}));
}

game::Hud View::hud(const game::Frame& /*frame*/) const {
    const float speed =
        static_cast<float>(std::min(rules_.meals(), meals_to_top_speed) + 1) / (meals_to_top_speed + 1);
    return {.readouts = {{"snake.length", lang::number(std::ssize(rules_.snake().body()))},
                         {"snake.speed", game::Bar{speed, sunshine}},
                         {"hud.time", lang::duration(rules_.ticks_played())}},
            .prompt = rules_.is_waiting() ? "snake.start" : ""};
}

std::vector<game::Figure> View::summary() const {
    return {{"snake.length", lang::number(std::ssize(rules_.snake().body()))},
            {"snake.eaten", lang::number(rules_.meals())},
            {"hud.time", lang::duration(rules_.ticks_played())}};
}

}  // namespace arcade::snake
