#include "games/snake/view/round_view.hpp"

#include "arcade/core/overloaded.hpp"
#include "arcade/gfx/easing.hpp"
#include "arcade/lang/language.hpp"
#include "games/snake/view/bursts.hpp"
#include "games/snake/view/items.hpp"
#include "games/snake/view/lawn.hpp"
#include "games/snake/view/readouts.hpp"

namespace arcade::snake {
namespace {

/// Meals climb the major scale.
constexpr std::array meal_semitones{-5, -3, -1, 0, 2, 4, 5, 7, 9, 12};

std::optional<Vec2> nearest_treat(const Garden& garden, Cell head) {
    const Item* nearest = nullptr;
    for (const Item& item : garden.items) {
        if (item.kind == ItemKind::poison) continue;
        if (!nearest || steps_between(head, item.cell) < steps_between(head, nearest->cell)) nearest = &item;
    }
    return nearest ? std::optional(place_of(nearest->cell)) : std::nullopt;
}

Stance stance_of(const Round& round, std::size_t index) {
    const Snake& snake = round.garden().snakes[index];
    const TurnQueue& turns = round.players()[index].turns;
    if (!snake.is_alive()) return {.next_way = turns.heading(), .mood = Mood::dazed};
    if (round.is_over())
        return {.next_way = turns.heading(),
                .mood = round.outcome() == Outcome::won ? Mood::delighted : Mood::hungry};
    return {turns.next(), round.step_progress(),
            round.ticks_left(ItemKind::poison) > 0 ? Mood::dazed : Mood::hungry,
            nearest_treat(round.garden(), snake.head())};
}

}  // namespace

RoundView::RoundView(const Rules& rules) : rules_(&rules), age_(round().ticks_played() + item_pop_ticks) {
    for (std::size_t index = 0; index < round().players().size(); ++index) {
        snakes_.emplace_back(round().garden().snakes[index], skins.at(index), stance_of(round(), index));
        if (round().players()[index].crash_step.value_or(round().steps()) < round().steps())
            snakes_.back().vanish();
    }
}

const Season& RoundView::season() const {
    return season_of_board(board_on_show(*rules_));
}

void RoundView::tick(sound::Cues& cues) {
    ++age_;
    spray_.tick();
    effects_.tick();
    for (const Event& event : round().events()) {
        std::visit(Overloaded{[&](Started) { cues.push_back({"snake/start"}); },
                              [&](Turned) { cues.push_back({"snake/turn", sound::Priority::minor}); },
                              [&](SpurtBegan) { cues.push_back({"snake/milestone"}); },
                              [this, &cues](const auto& other) { this->show(other, cues); }},
                   event);
    }
    if (celebration_left_ > 0) {
        if (celebration_left_ % 5 == 0) throw_petals();
        --celebration_left_;
    }
    for (std::size_t index = 0; index < snakes_.size(); ++index) move_snake(index);
}

void RoundView::move_snake(std::size_t index) {
    const Snake& snake = round().garden().snakes[index];
    snakes_[index].tick(snake, stance_of(round(), index));
    if (snake.is_alive() || round().is_over()) return;
    if (const auto tail = snakes_[index].wither(snake); tail && age_ % 2 == 0) {
        spray_.burst(bursts::colored(bursts::crumbs, skins.at(index).light), *tail);
    }
}

void RoundView::show(const Stepped& stepped, sound::Cues& cues) {
    const Snake& snake = round().garden().snakes[stepped.snake];
    snakes_[stepped.snake].step(snake);
    const Cell entered = stepped.from + snake.heading();
    if (entered == snake.head() || !round().board().contains(entered)) return;
    for (const Cell cell : {entered, snake.head()}) effects_.burst(bursts::ripple, place_of(cell));
    cues.push_back({"snake/portal"});
}

void RoundView::show(const Ate& ate, sound::Cues& cues) {
    const Vec2 at = place_of(ate.item.cell);
    last_bite_ = {ate, age_};
    snakes_[ate.snake].swallow();
    spray_.burst(bursts::colored(bursts::crumbs, look_of(ate.item.kind, ate.item.variety).juice), at);
    if (!is_person(ate.snake)) return cues.push_back({"snake/eat", sound::Priority::minor, -12});

    spray_.burst(bursts::colored(bursts::crumbs, gfx::rgb(0xfff4cf)), at);
    show_points(ate.points, at);
    if (ate.item.kind == ItemKind::fruit) {
        const auto note =
            static_cast<std::size_t>(round().players()[ate.snake].meals - 1) % meal_semitones.size();
        cues.push_back({.effect = "snake/eat", .semitones = meal_semitones.at(note)});
        if (note + 1 == meal_semitones.size()) spray_.burst(bursts::stars, at);
    } else if (is_bonus(ate.item.kind)) {
        spray_.burst(bursts::stars, at);
        cues.push_back({"snake/bonus"});
    } else {
        effects_.shake(5);
        cues.push_back({"snake/poison", sound::Priority::vital});
    }
}

void RoundView::show(const Crashed& crashed, sound::Cues& cues) {
    const Cell head = round().garden().snakes[crashed.snake].head();
    const Direction way = round().players()[crashed.snake].turns.heading();
    const Vec2 impact = place_of(head) + unit(way) * (cell_size / 2);
    const Terrain& terrain = round().garden().terrain;
    snakes_[crashed.snake].flinch();
    effects_.burst(bursts::ripple, impact);
    effects_.burst(bursts::stars, impact);
    if (terrain.at(terrain.beyond(head, way)) == Ground::hedge)
        effects_.burst(bursts::leaves(season().leaf), impact);
    if (crashed.cut_off_by && is_person(*crashed.cut_off_by)) show_points(Round::cut_off_score, impact);
    if (!is_person(crashed.snake)) return cues.push_back({.effect = "snake/crash", .semitones = 5});
    effects_.shake(8);
    cues.push_back({"snake/crash", sound::Priority::vital});
}

void RoundView::show(Bumped bumped, sound::Cues& cues) {
    snakes_[bumped.snake].flinch();
    spray_.burst(bursts::colored(bursts::crumbs, skins.at(bumped.snake).light),
                 place_of(round().garden().snakes[bumped.snake].body().back()));
    cues.push_back({"snake/bump"});
}

void RoundView::show(const Appeared& appeared, sound::Cues& cues) {
    effects_.burst(bursts::ripple, place_of(appeared.item.cell));
    if (is_bonus(appeared.item.kind)) cues.push_back({"snake/offer"});
}

void RoundView::show(StoneGrew grew, sound::Cues& cues) {
    effects_.burst(bursts::ripple, place_of(grew.cell));
    effects_.burst(bursts::colored(bursts::crumbs, gfx::rgb(0x8a6a40)), place_of(grew.cell));
    cues.push_back({.effect = "snake/bump", .semitones = -5});
}

void RoundView::show_points(Score points, Vec2 at) {
    if (points == 0) return;
    spray_.float_text((points > 0 ? "+" : "-") + lang::number(std::abs(points)),
                      area().grown({-26, -54}).nearest(at - Vec2{0, 42}),
                      points > 0 ? gfx::white : gfx::rgb(0xe0b8ff), 24);
}

void RoundView::throw_petals() {
    constexpr std::array colors{gfx::rgb(0xffe066), gfx::rgb(0xff7fa8), gfx::white, gfx::rgb(0xffa040)};
    Random& random = effects_.random();
    const Vec2 at{random.between(0, area().width), random.between(0, area().height)};
    const gfx::Color color = colors.at(random.next() % colors.size());
    effects_.burst(bursts::colored(bursts::petals, color), at);
    effects_.burst(bursts::stars, at);
}

void RoundView::draw(const gfx::Canvas& still, float blend) const {
    const gfx::Canvas canvas = effects_.shaken(still);
    const float age = static_cast<float>(age_) + blend;
    const bool is_dark =
        round().setup().twists.has(Twist::darkness) && round().ticks_played() > 0 && !round().is_over();
    draw_lawn(still, round().garden().terrain, season());
    if (season().has_butterflies) draw_butterflies(still, area(), age);
    if (!is_dark) draw_items(canvas, blend);
    spray_.draw(canvas, blend);
    for (const SnakeView& snake : snakes_) snake.draw(canvas, blend);
    if (round().ticks_played() == 0) draw_arrows(canvas, age);
    draw_portals(still, round().garden().terrain);
    if (is_dark) {
        draw_night(still, area(), head(0));
        draw_items(canvas, blend);
    }
    if (last_bite_) {
        draw_bitten(canvas, last_bite_->ate.item, head(last_bite_->ate.snake),
                    age - static_cast<float>(last_bite_->at_age));
    }
    effects_.draw(canvas, blend);
}

/// Where each person's snake will set off to.
void RoundView::draw_arrows(const gfx::Canvas& canvas, float age) const {
    const float reach = 44 + (canvas.calm() ? 0 : 8 * gfx::pulse(age, 50));
    for (std::size_t seat = 0; is_person(seat); ++seat) {
        const Vec2 ahead = unit(round().players()[seat].turns.next());
        canvas.sprite(season().open_edge, head(seat) + ahead * reach, {36, 36}, {.angle = angle_of(ahead)});
    }
}

void RoundView::draw_items(const gfx::Canvas& canvas, float blend) const {
    const Twists twists = round().setup().twists;
    // Items do not age while a round waits, but they still bob.
    const auto waited = static_cast<float>(age_ - round().ticks_played());
    const float hop = round().is_over() ? 1 : round().step_progress();
    for (const Item& item : round().garden().items) {
        const bool was_there_first = item.age == round().ticks_played();
        const float age =
            static_cast<float>(item.age) + blend + (was_there_first || round().is_over() ? waited : 0);
        const Vec2 at = mix(place_of(item.last_cell), place_of(item.cell), std::min(1.F, 2 * hop));
        if (item.kind == ItemKind::fruit && twists.has(Twist::portal_fruit)) draw_whirl(canvas, at, age);
        if (item.kind == ItemKind::fruit && twists.has(Twist::moving_fruit)) draw_wings(canvas, at, age);
        draw_item(canvas, item, at, age);
    }
}

}  // namespace arcade::snake
