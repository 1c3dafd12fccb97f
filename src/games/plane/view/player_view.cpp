#include "games/plane/view/player_view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/plane/view/models.hpp"
#include "games/shooter/view/danger.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane {

void PlayerView::tick(const State& state, gfx::Effects& effects, sound::Cues& cues) {
    ++ticks_;
    ++since_shot_;
    ++since_hurt_;
    bank_ = shooter::eased_bank(bank_, (state.at.x - player_.at.x) / key_speed);
    player_ = state;
    if (player_.hearts == 0) tick_fall(effects, cues);
    if (player_.hearts <= 1 && falling_ < fall_ticks && ticks_ % 2 == 0) {
        shooter::smoke_puff(effects, craft().centre + Vec2{6, 4}, {0, 2.2F}, engine_smoke);
    }
}

void PlayerView::flinch(gfx::Effects& effects, sound::Cues& cues) {
    static constexpr std::array<std::string_view, 1> lost_heart{"plane/broken-heart"};
    effects.burst({.frames = lost_heart,
                   .size = {40, 40},
                   .life = {44, 44},
                   .speed = {7, 7},
                   .heading = -quarter_turn,
                   .spread = 0,
                   .drag = 0.06F,
                   .start_scale = 0.5F,
                   .fade_from = 0.7F},
                  player_.at);
    effects.shake(9);
    since_hurt_ = 0;
    cues.push_back({"shooter/hurt", sound::Priority::vital});
}

void PlayerView::deflect(gfx::Effects& effects, sound::Cues& cues) const {
    shooter::pickup_sparkle(effects, player_.at, look_of(Gift::shield).color);
    cues.push_back({"shooter/shield-hit"});
}

void PlayerView::tick_fall(gfx::Effects& effects, sound::Cues& cues) {
    if (++falling_ > fall_ticks) return;
    const Vec2 at = craft().centre;
    if (falling_ == 1) cues.push_back({"shooter/death", sound::Priority::vital});
    if (falling_ % 9 == 0)
        shooter::explode(effects, cues, at + direction(static_cast<float>(falling_)) * 28,
                         shooter::Blast::small);
    if (falling_ == fall_ticks) {
        shooter::explode(effects, cues, at, player_model().blast);
        effects.shake(13);
    }
}

shooter::Aircraft PlayerView::craft() const {
    const float fall = gfx::progress(static_cast<float>(falling_), fall_ticks);
    const float kick = 2.5F * (1 - gfx::progress(static_cast<float>(since_shot_), 6));
    const float hurt = gfx::progress(static_cast<float>(since_hurt_), 24);
    const Vec2 dive = normalized(field_size / 2 - player_.at) * (110 * gfx::ease_out(fall));
    shooter::Aircraft plane = aircraft_of(player_model(), player_.at + Vec2{0, kick} + dive);
    plane.bank = bank_;
    plane.angle = 0.3F * gfx::wobble(hurt) + full_turn * fall * fall;
    plane.flash = 1 - gfx::ease_out(hurt);
    return plane;
}

void PlayerView::draw_danger(const gfx::Canvas& canvas) const {
    shooter::draw_danger(canvas, field_size, since_hurt_, player_.hearts == 1, ticks_);
}

void PlayerView::draw_shadow(const gfx::Canvas& canvas) const {
    if (falling_ < fall_ticks)
        shooter::draw_shadow(canvas, craft(), static_cast<float>(fall_ticks - falling_));
}

void PlayerView::draw(const gfx::Canvas& canvas) const {
    if (falling_ >= fall_ticks) return;
    const shooter::Aircraft plane = craft();
    if (falling_ == 0) draw_vapour(canvas, plane);
    for (const float x : player_.guns) {
        if (x != 0) canvas.sprite("plane/gun-pod", point_on(plane, {x, -16}), {8, 22});
        shooter::draw_muzzle_flash(canvas, point_on(plane, {x, -28}), since_shot_);
    }
    draw_plane(canvas, player_model().propellers, plane, ticks_);
    shooter::draw_shield(canvas, {plane.centre, 44}, player_.shield_left, gift_ticks);
}

void PlayerView::draw_vapour(const gfx::Canvas& canvas, const shooter::Aircraft& plane) const {
    for (const float wing : {-26.F, 26.F}) {
        canvas.sprite("plane/vapour", point_on(plane, {wing, 22}), {5, 48},
                      {.angle = 0.3F * bank_, .opacity = 0.5F + 0.5F * std::abs(bank_)});
    }
}

}  // namespace arcade::plane
