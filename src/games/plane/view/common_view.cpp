#include "games/plane/view/common_view.hpp"

#include "games/plane/view/scenery.hpp"
#include "games/shooter/view/danger.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane {

CommonView::CommonView(Journey journey, const Moment& now)
    : ticks_(now.ticks), player_(now.player), journey_(journey), now_(now) {
    add_scenery(preloader_);
    preloader_.add(shooter::danger_edge(field_size));
}

void CommonView::advance(const Moment& now, sound::Cues& cues) {
    ticks_in_climate_ = climates_passed(now.level) == climates_passed(now_.level) ? ticks_in_climate_ + 1 : 0;
    now_ = now;
    blasts_.tick();
    effects_.tick();
    banner_.tick();
    note_.tick();
    player_.tick(now.player, effects_, cues);
    if (++ticks_ == 1) show_level();
}

void CommonView::answer(const Wounded& event, sound::Cues& cues) {
    shooter::hit_sparks(effects_, event.at);
    cues.push_back({"shooter/hit", sound::Priority::minor});
}

void CommonView::answer(const ShieldEnded& /*event*/, sound::Cues& cues) {
    cues.push_back({"shooter/shield-down"});
}

void CommonView::announce_level(sound::Cues& cues) {
    show_level();
    cues.push_back({"plane/level-up", sound::Priority::vital});
}

void CommonView::show_level() {
    banner_.show("plane.level", score_gold, lang::number(now_.level), 80);
}

void CommonView::show_catch(const GiftLook& look, Vec2 at, bool is_of_use, sound::Cues& cues) {
    shooter::pickup_sparkle(effects_, at, look.color);
    if (is_of_use) note_.show(look.name, look.color, {}, 60);
    cues.push_back({is_of_use ? look.sound : "shooter/pickup", sound::Priority::vital});
}

void CommonView::show_score(Score score, Vec2 at, float size) {
    if (score > 0) shooter::float_score(effects_, field_size, score, at, score_gold, size);
}

gfx::Canvas CommonView::draw_sea(const gfx::Canvas& canvas, float blend) const {
    const auto climate = [](int passed) { return static_cast<Climate>(passed % climate_count); };
    const int passed = climates_passed(now_.level);
    const float time = (static_cast<float>(ticks_) + blend) * journey_.haste;
    preloader_.pin(canvas, ticks_);
    if (ticks_in_climate_ >= front_ticks) {
        draw_scenery(canvas, field_size, time, climate(passed));
    } else {
        const float share = (static_cast<float>(ticks_in_climate_) + blend) / front_ticks;
        draw_front(canvas, field_size, time, {climate(passed - 1), climate(passed), share});
    }
    player_.draw_danger(canvas);
    return effects_.shaken(blasts_.shaken(canvas));
}

game::Hud CommonView::hud_with(game::Readout third, game::Readout aside) const {
    game::Hud hud{
        .readouts = {{"hud.lives", game::Pips{look_of(Gift::heart).art, now_.player.hearts, most_hearts}},
                     {"hud.level", lang::number(now_.level)},
                     std::move(third)},
        .aside = std::move(aside)};
    if (now_.player.shield_left > 0) hud.timers.push_back(timer_of(Gift::shield, now_.player.shield_left));
    return hud;
}

}  // namespace arcade::plane
