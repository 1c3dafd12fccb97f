#include "games/plane/view/arcade/feedback.hpp"

#include "games/plane/view/arcade/looks.hpp"
#include "games/shooter/view/boss_damage.hpp"
#include "games/shooter/view/particle_art.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane::arcade_mode {

using sound::Priority;

void Feedback::operator()(const Fired& /*event*/) const {
    // The laser burns many times in the length of its hum.
    if (!sky.beam) stage.hero.recoil();
    if (!sky.beam || stage.ticks % 6 < sky.player.battery().reload)
        cues.push_back({weapon_look(sky.player.weapon).sound, Priority::minor, 1 - sky.player.grade});
}

void Feedback::operator()(const EnemyFired& /*event*/) const {
    cues.push_back({"plane/flak", Priority::minor});
}

void Feedback::operator()(const Wounded& event) const {
    shooter::hit_sparks(stage.effects, event.at);
    cues.push_back({"shooter/hit", Priority::minor});
}

void Feedback::operator()(const ShotDown& event) const {
    const float size = kind_of(event.type).size;
    shooter::explode(stage.blasts, cues, event.at, enemy_look(event.type).blast,
                     sky.chain.kills % Chain::kills_per_step / 2);
    show_score(event.score, event.at, size > 60 ? 28 : 19);
}

void Feedback::operator()(const FormationWiped& event) const {
    shooter::pickup_sparkle(stage.effects, event.at, score_gold);
    show_score(event.score, event.at - Vec2{0, 30}, 30);
    cues.push_back({"plane/wipe"});
}

void Feedback::operator()(const Hurt& /*event*/) const {
    shooter::explode(stage.blasts, cues, sky.player.at, shooter::Blast::small);
    stage.hero.flinch(stage.effects, cues);
}

void Feedback::operator()(const Deflected& /*event*/) const {
    stage.hero.deflect(stage.effects, cues);
}

void Feedback::operator()(const ShieldEnded& /*event*/) const {
    cues.push_back({"shooter/shield-down"});
}

void Feedback::operator()(const Collected& event) const {
    const GiftLook& look = pickup_look(event.pickup);
    shooter::pickup_sparkle(stage.effects, event.pickup.at, look.color);
    show_score(event.score, event.pickup.at, 22);
    cues.push_back({event.score > 0 ? "shooter/pickup" : look.sound, Priority::vital});
    if (event.pickup.prize == Prize::bomb) shooter::ring_of_fire(stage.blasts, event.pickup.at);
    if (event.score == 0) stage.note.show(look.name, look.color, {}, 60);
}

void Feedback::operator()(const ShotCancelled& event) const {
    stage.effects.burst({.frames = shooter::glint_art,
                         .size = {24, 24},
                         .color = score_gold,
                         .life = {16, 30},
                         .gravity = {0, -0.06F},
                         .end_scale = 0.2F,
                         .fade_from = 1},
                        event.at);
}

void Feedback::operator()(const MultiplierRose& /*event*/) const {
    stage.chain_pop = 1;
    cues.push_back({"plane/chain", Priority::normal, sky.chain.multiplier() - 2});
}

void Feedback::operator()(const ChainBroken& /*event*/) const {
    cues.push_back({"plane/chain-lost"});
}

void Feedback::operator()(const LevelReached& event) const {
    if (event.flawless_bonus > 0)
        stage.note.show("plane.flawless", gfx::white, lang::number(event.flawless_bonus));
    if (!has_boss(sky.level)) stage.banner.show("plane.level", score_gold, lang::number(sky.level), 70);
    cues.push_back({has_boss(sky.level) ? "plane/siren" : "plane/level-up", Priority::vital});
}

void Feedback::operator()(const AttackAnnounced& /*event*/) const {
    cues.push_back({"plane/wind-up"});
}

void Feedback::operator()(const PhaseBroken& /*event*/) const {
    stage.blasts.shake(10);
}

void Feedback::operator()(const BossDown& event) const {
    (*this)(PhaseBroken{});
    show_score(event.score, sky.boss->body().at + Vec2{0, 130}, 44);
}

void Feedback::trail_smoke() const {
    for (const Shot& shot : sky.shots.all()) {
        if (shot.kind == ShotKind::missile && stage.ticks % 2 == 0)
            shooter::smoke_puff(stage.blasts, shot.between_ticks(-1), {0, 0.8F}, gfx::white.with_alpha(0.6F),
                                15);
    }
    if (stage.ticks % 4 != 0) return;
    for (const Enemy& enemy : sky.enemies) {
        const float wing = (stage.ticks % 8 == 0 ? 0.2F : -0.2F) * enemy.kind().size;
        if (2 * enemy.hit_points <= enemy.kind().hit_points)
            shooter::smoke_puff(stage.blasts, enemy.at + Vec2{wing, -10}, {0, -1.2F}, engine_smoke);
    }
}

void Feedback::follow_boss(const Boss& boss) const {
    if (shooter::burn(stage.blasts, cues, Box::around(boss.body().at, boss_look(boss.kind()).size), boss))
        cues.push_back({"plane/bomb", Priority::vital});
}

void Feedback::show_score(Score score, Vec2 at, float size) const {
    if (score > 0) shooter::float_score(stage.effects, field_size, score, at, score_gold, size);
}

}  // namespace arcade::plane::arcade_mode
