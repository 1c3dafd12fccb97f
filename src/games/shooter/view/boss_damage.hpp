#pragma once

#include "arcade/gfx/easing.hpp"
#include "games/shooter/rules/boss_fight.hpp"
#include "games/shooter/view/aircraft.hpp"
#include "games/shooter/view/explosions.hpp"
#include "games/shooter/view/palette.hpp"
#include "games/shooter/view/scrolling.hpp"
#include "games/shooter/view/sparks.hpp"

// How a boss shows what it has suffered.
namespace arcade::shooter {

/// A boss's `hull` in one frame. It glints while it is hit and trembles while it reels or is wrecked. `ticks`
/// is any steady clock.
[[nodiscard]] Aircraft battered(const auto& boss, const Prop& hull, float blend, int ticks, bool calm) {
    Aircraft craft{hull.art, boss.between_ticks(blend), hull.size};
    // Under steady fire a hull this large would strobe, so it only glints now and then.
    if (boss.ticks_since_hit() < 6 && ticks % 24 >= 22) craft.flash = 0.25F;
    if (!calm && (boss.state() == BossState::reeling || boss.state() == BossState::wrecked))
        craft.centre.x += 3 * sine(static_cast<float>(ticks) * 1.3F);
    return craft;
}

/// For `Drive`: it rises smoothly by one as the boss reels.
[[nodiscard]] float phases_broken(const auto& boss) {
    const float opened = gfx::ease_out_back(gfx::progress(static_cast<float>(boss.ticks_in_state()), 40));
    return static_cast<float>(boss.phase()) - (boss.state() == BossState::reeling ? 1 - opened : 0);
}

/// One tick of a boss's fires: more smoke with each phase, blasts that run over its hull as one breaks,
/// and the end of its wreck. Returns whether that end came.
bool burn(gfx::Effects& effects, sound::Cues& cues, const auto& boss, Vec2 size) {
    const Box hull = Box::around(boss.body().at, size);
    const auto somewhere = [&] {
        const float x = effects.random().between(-0.42F, 0.42F);
        return hull.centre() + Vec2{x * hull.width, effects.random().between(-0.3F, 0.2F) * hull.height};
    };
    const int ticks = boss.ticks_in_state();
    const bool is_wrecked = boss.state() == BossState::wrecked;
    if (boss.phase() > 0 && ticks % (boss.phase() == 1 ? 8 : 4) == 0)
        smoke_puff(effects, somewhere(), {0, -1.2F}, engine_smoke, 36);
    if ((is_wrecked || (boss.state() == BossState::reeling && ticks < 40)) && ticks % 9 == 0)
        explode(effects, cues, somewhere(), ticks == 0 ? Blast::large : Blast::medium);
    // A few ticks early, so that the fire covers the hull as it vanishes.
    if (!is_wrecked || ticks != boss.timing().leaving - 6) return false;
    blow_apart(effects, cues, hull);
    return true;
}

}  // namespace arcade::shooter
