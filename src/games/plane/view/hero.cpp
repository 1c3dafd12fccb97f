#include "games/plane/view/hero.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/plane/rules/classic.hpp"
#include "games/plane/view/models.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane {
namespace {

constexpr int fall_ticks = 26;

}  // namespace

void Hero::tick(gfx::Effects& effects, sound::Cues& cues) {
    ++ticks_;
    ++since_shot_;
    ++since_hurt_;
    bank_ = shooter::eased_bank(bank_, (player_.box.x - last_x_) / key_speed);
    last_x_ = player_.box.x;
    if (player_.hearts == 0) tick_fall(effects, cues);
    if (player_.hearts <= 1 && falling_ < fall_ticks && ticks_ % 2 == 0) {
        shooter::smoke_puff(effects, craft().centre + Vec2{6, 4}, {0, 2.2F}, engine_smoke);
    }
}

void Hero::tick_fall(gfx::Effects& effects, sound::Cues& cues) {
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

shooter::Aircraft Hero::craft() const {
    const float fall = gfx::progress(static_cast<float>(falling_), fall_ticks);
    const float kick = 2.5F * (1 - gfx::progress(static_cast<float>(since_shot_), 6));
    const float hurt = gfx::progress(static_cast<float>(since_hurt_), 24);
    const Vec2 dive = normalized(field_size / 2 - player_.box.centre()) * (110 * gfx::ease_out(fall));
    shooter::Aircraft plane = aircraft_of(player_model(), player_.box.centre() + Vec2{0, kick} + dive);
    plane.bank = bank_;
    plane.angle = 0.3F * gfx::wobble(hurt) + full_turn * fall * fall;
    plane.flash = 1 - gfx::ease_out(hurt);
    return plane;
}

void Hero::draw_shadow(const gfx::Canvas& canvas) const {
    if (falling_ < fall_ticks)
        shooter::draw_shadow(canvas, craft(), static_cast<float>(fall_ticks - falling_));
}

void Hero::draw(const gfx::Canvas& canvas) const {
    if (falling_ >= fall_ticks) return;
    const shooter::Aircraft plane = craft();
    if (falling_ == 0) draw_vapour(canvas, plane);
    for (const float gun : guns_of(player_)) {
        const float x = gun + (bullet_size.x - player_.box.width) / 2;
        const bool is_pod = player_.double_fire_left > 0;
        if (is_pod) canvas.sprite("plane/gun-pod", point_on(plane, {x, -16}), {8, 22});
        shooter::draw_muzzle_flash(canvas, point_on(plane, {x, -28}), since_shot_);
    }
    draw_plane(canvas, player_model(), plane, ticks_);
    shooter::draw_shield(canvas, {plane.centre, 44}, player_.shield_left, gift_ticks);
}

void Hero::draw_vapour(const gfx::Canvas& canvas, const shooter::Aircraft& plane) const {
    for (const float wing : {-26.F, 26.F}) {
        canvas.sprite("plane/vapour", point_on(plane, {wing, 22}), {5, 48},
                      {.angle = 0.3F * bank_, .opacity = 0.5F + 0.5F * std::abs(bank_)});
    }
}

}  // namespace arcade::plane
