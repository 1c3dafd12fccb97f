// How the view answers each event, by picture and by sound.

#include "games/plane/view/view.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane {
namespace {

using sound::Priority;

constexpr int chain_ticks = 50;
constexpr int highest_chain = 6;

}  // namespace

void View::tick(sound::Cues& cues) {
    advance(moment_of(rules_), cues);
    for (const Event& event : rules_.events()) {
        std::visit([this, &cues](const auto& happened) { this->answer(happened, cues); }, event);
    }
    trail_smoke();
}

void View::answer(const Fired& event, sound::Cues& cues) {
    player_.recoil();
    cues.push_back({event.doubled ? "plane/double-shot" : "plane/shot", Priority::minor});
}

void View::answer(const ShotDown& event, sound::Cues& cues) {
    chain_ = ticks_ - last_kill_at_ <= chain_ticks ? std::min(chain_ + 1, highest_chain) : 0;
    last_kill_at_ = ticks_;
    const EnemyKind& kind = kind_of(event.enemy.type);
    const Vec2 at = event.enemy.box.centre();
    shooter::explode(blasts_, cues, at, model_of(kind.type).blast, chain_);
    show_score(kind.score, at, 14 + kind.size / 4);
}

void View::answer(const Rammed& event, sound::Cues& cues) {
    const Vec2 at = rules_.sky().player.box.grown(20).nearest(event.enemy.box.centre());
    shooter::explode(effects_, cues, at, model_of(event.enemy.type).blast);
    if (event.shielded) {
        player_.deflect(effects_, cues);
    } else {
        player_.flinch(effects_, cues);
    }
}

void View::answer(const Collected& event, sound::Cues& cues) {
    const GiftLook& look = look_of(event.pickup.gift);
    show_catch(look, event.pickup.box.centre(), !event.is_wasted, cues);
    if (event.is_wasted) note_.show("plane.full", look.color, {}, 60);
}

void View::answer(const LevelReached& /*event*/, sound::Cues& cues) {
    announce_level(cues);
}

void View::trail_smoke() {
    if (ticks_ % 3 != 0) return;
    for (const Enemy& enemy : rules_.sky().enemies) {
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
