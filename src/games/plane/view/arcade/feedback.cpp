// How the view answers each event, by picture and by sound.
#include "games/plane/view/arcade/looks.hpp"
#include "games/plane/view/arcade/view.hpp"
#include "games/shooter/view/boss_damage.hpp"
#include "games/shooter/view/particle_art.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane::arcade_mode {

using sound::Priority;

void View::tick(sound::Cues& cues) {
    const std::optional<Boss>& boss = rules_.sky().boss;
    advance(moment_of(rules_), cues);
    chain_pop_ *= 0.85F;
    boss_captions_.tick(boss);
    for (const Event& event : rules_.events()) {
        std::visit([this, &cues](const auto& happened) { this->answer(happened, cues); }, event);
    }
    if (rules_.outcome() != Outcome::undecided) return;
    trail_smoke();
    if (boss && shooter::burn(blasts_, cues, *boss, model_of(boss->kind()).size))
        cues.push_back({"plane/bomb", Priority::vital});
}

void View::answer(const Fired& /*event*/, sound::Cues& cues) {
    const Sky& sky = rules_.sky();
    // The laser burns many times in the length of its hum.
    if (!sky.beam) player_.recoil();
    if (!sky.beam || ticks_ % 6 < sky.player.battery().reload)
        cues.push_back({weapon_look(sky.player.weapon).sound, Priority::minor, 1 - sky.player.grade});
}

void View::answer(const EnemyFired& /*event*/, sound::Cues& cues) {
    cues.push_back({"plane/flak", Priority::minor});
}

void View::answer(const ShotDown& event, sound::Cues& cues) {
    const float size = kind_of(event.type).size;
    shooter::explode(blasts_, cues, event.at, model_of(event.type).blast,
                     rules_.sky().chain.kills % Chain::kills_per_step / 2);
    show_score(event.score, event.at, size > 60 ? 28 : 19);
}

void View::answer(const FormationWiped& event, sound::Cues& cues) {
    shooter::pickup_sparkle(effects_, event.at, score_gold);
    show_score(event.score, event.at - Vec2{0, 30}, 30);
    cues.push_back({"plane/wipe"});
}

void View::answer(const Hurt& /*event*/, sound::Cues& cues) {
    shooter::explode(blasts_, cues, rules_.sky().player.at, shooter::Blast::small);
    player_.flinch(effects_, cues);
}

void View::answer(const Deflected& /*event*/, sound::Cues& cues) {
    player_.deflect(effects_, cues);
}

void View::answer(const Collected& event, sound::Cues& cues) {
    show_catch(pickup_look(event.pickup), event.pickup.at, event.score == 0, cues);
    show_score(event.score, event.pickup.at, 22);
    if (event.pickup.prize == Prize::bomb) shooter::ring_of_fire(blasts_, event.pickup.at);
}

void View::answer(const ShotCancelled& event, sound::Cues& /*cues*/) {
    effects_.burst({.frames = shooter::glint_art,
                    .size = {24, 24},
                    .color = score_gold,
                    .life = {16, 30},
                    .gravity = {0, -0.06F},
                    .end_scale = 0.2F,
                    .fade_from = 1},
                   event.at);
}

void View::answer(const MultiplierRose& /*event*/, sound::Cues& cues) {
    chain_pop_ = 1;
    cues.push_back({"plane/chain", Priority::normal, rules_.sky().chain.multiplier() - 2});
}

void View::answer(const ChainBroken& /*event*/, sound::Cues& cues) {
    cues.push_back({"plane/chain-lost"});
}

void View::answer(const LevelReached& event, sound::Cues& cues) {
    if (event.flawless_bonus > 0)
        note_.show("plane.flawless", gfx::white, lang::number(event.flawless_bonus));
    if (has_boss(rules_.sky().level)) {
        cues.push_back({"plane/siren", Priority::vital});
    } else {
        announce_level(cues);
    }
}

void View::answer(const AttackAnnounced& /*event*/, sound::Cues& cues) {
    cues.push_back({"plane/wind-up"});
}

void View::answer(const PhaseBroken& /*event*/, sound::Cues& /*cues*/) {
    blasts_.shake(10);
}

void View::answer(const BossDown& event, sound::Cues& cues) {
    answer(PhaseBroken{}, cues);
    if (const std::optional<Boss>& boss = rules_.sky().boss)
        show_score(event.score, boss->body().at + Vec2{0, 130}, 44);
}

void View::trail_smoke() {
    for (const Shot& shot : rules_.sky().shots.all()) {
        if (shot.kind == ShotKind::missile && ticks_ % 2 == 0)
            shooter::smoke_puff(blasts_, shot.between_ticks(-1), {0, 0.8F}, gfx::white.with_alpha(0.6F), 15);
    }
    if (ticks_ % 4 != 0) return;
    for (const Enemy& enemy : rules_.sky().enemies) {
        const float wing = (ticks_ % 8 == 0 ? 0.2F : -0.2F) * enemy.kind().size;
        if (2 * enemy.hit_points <= enemy.kind().hit_points)
            shooter::smoke_puff(blasts_, enemy.at + Vec2{wing, -10}, {0, -1.2F}, engine_smoke);
    }
}

}  // namespace arcade::plane::arcade_mode
