// How the view answers each event, by picture and by sound.
#include "games/plane/view/models.hpp"
#include "games/plane/view/view.hpp"
#include "games/shooter/view/sparks.hpp"

namespace arcade::plane {
namespace {

using sound::Priority;

constexpr gfx::Color score_gold = gfx::rgb(0xffe27a);
constexpr int chain_ticks = 50;
constexpr int highest_chain = 6;

/// Keeps rising text clear of the field's edges.
Vec2 readable_near(Vec2 at) {
    return Box::of_size(field_size).grown({-36, -56}).nearest(at - Vec2{0, 24});
}

}  // namespace

void View::tick(sound::Cues& cues) {
    ++ticks_;
    blasts_.tick();
    effects_.tick();
    banner_.tick();
    hero_.tick(effects_, cues);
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
    effects_.float_text("+" + lang::number(kind.score), readable_near(at), score_gold, 14 + kind.size / 4);
}

void View::answer(const Rammed& event, sound::Cues& cues) {
    const Vec2 at = sky_.player.box.grown(20).nearest(event.enemy.box.centre());
    shooter::explode(effects_, cues, at, model_of(event.enemy.type).blast);
    if (event.shielded) {
        shooter::pickup_sparkle(effects_, sky_.player.box.centre(), look_of(Gift::shield).color);
        cues.push_back({"shooter/shield-hit"});
        return;
    }
    static constexpr std::array<std::string_view, 1> lost_heart{"plane/broken-heart"};
    effects_.burst({.frames = lost_heart,
                    .size = {40, 40},
                    .life = {44, 44},
                    .speed = {7, 7},
                    .heading = -quarter_turn,
                    .spread = 0,
                    .drag = 0.06F,
                    .start_scale = 0.5F,
                    .fade_from = 0.7F},
                   sky_.player.box.centre());
    effects_.shake(9);
    hero_.flinch();
    cues.push_back({"shooter/hurt", Priority::vital});
}

void View::answer(const Collected& event, sound::Cues& cues) {
    const GiftLook& look = look_of(event.pickup.gift);
    shooter::pickup_sparkle(effects_, event.pickup.box.centre(), look.color);
    cues.push_back({look.sound, Priority::vital});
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
