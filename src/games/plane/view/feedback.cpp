// How the view answers each event, by picture and by sound.
#include "games/plane/view/models.hpp"
#include "games/plane/view/view.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane {
namespace {

using sound::Priority;

constexpr int chain_ticks = 50;
constexpr int highest_chain = 6;

}  // namespace

void View::tick(sound::Cues& cues) {
    ++ticks_;
    blasts_.tick();
    effects_.tick();
    banner_.tick();
    note_.tick();
    weather_.tick(leg());
    if (ticks_ == 1) banner_.show("plane.level", score_gold, lang::number(rules_.level()));
    hero_.tick(player_state(), effects_, cues);
    for (const Event& event : rules_.events()) {
        std::visit([this, &cues](const auto& happened) { this->answer(happened, cues); }, event);
    }
    trail_smoke();
}

void View::answer(const Fired& event, sound::Cues& cues) {
    hero_.recoil();
    cues.push_back({event.doubled ? "plane/double-shot" : "plane/shot", Priority::minor});
}

void View::answer(const Wounded& event, sound::Cues& cues) {
    shooter::hit_sparks(effects_, event.at);
    cues.push_back({"shooter/hit", Priority::minor});
}

void View::answer(const ShotDown& event, sound::Cues& cues) {
    chain_ = ticks_ - last_kill_at_ <= chain_ticks ? std::min(chain_ + 1, highest_chain) : 0;
    last_kill_at_ = ticks_;
    const EnemyKind& kind = kind_of(event.enemy.type);
    const Vec2 at = event.enemy.box.centre();
    shooter::explode(blasts_, cues, at, model_of(kind.type).blast, chain_);
    shooter::float_score(effects_, field_size, kind.score, at, score_gold, 14 + kind.size / 4);
}

void View::answer(const Rammed& event, sound::Cues& cues) {
    const Vec2 at = sky_.player.box.grown(20).nearest(event.enemy.box.centre());
    shooter::explode(effects_, cues, at, model_of(event.enemy.type).blast);
    if (event.shielded) {
        hero_.deflect(effects_, cues);
    } else {
        hero_.flinch(effects_, cues);
    }
}

void View::answer(const Collected& event, sound::Cues& cues) {
    const GiftLook& look = look_of(event.pickup.gift);
    shooter::pickup_sparkle(effects_, event.pickup.box.centre(), look.color);
    note_.show(event.is_wasted ? "plane.full" : look.name, look.color, {}, 50);
    cues.push_back({event.is_wasted ? "shooter/pickup" : look.sound, Priority::vital});
}

void View::answer(const ShieldEnded& /*event*/, sound::Cues& cues) {
    cues.push_back({"shooter/shield-down"});
}

void View::answer(const LevelReached& event, sound::Cues& cues) {
    banner_.show("plane.level", score_gold, lang::number(event.level));
    cues.push_back({"plane/level-up", Priority::vital});
}

void View::trail_smoke() {
    if (ticks_ % 3 != 0) return;
    for (const Enemy& enemy : sky_.enemies) {
        const EnemyKind& kind = kind_of(enemy.type);
        // One trail for each wound, from alternate wings.
        for (int wound = 0; wound < kind.hit_points - enemy.hit_points; ++wound) {
            const Vec2 engine = Vec2{wound % 2 == 0 ? 0.26F : -0.26F, -0.1F} * kind.size;
            shooter::smoke_puff(blasts_, place_of(enemy.box, enemy.speed, 1) + engine, {0, -0.7F},
                                engine_smoke);
        }
    }
}

}  // namespace arcade::plane
