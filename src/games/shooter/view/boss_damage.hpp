#pragma once

#include "arcade/gfx/easing.hpp"
#include "games/shooter/rules/boss_fight.hpp"
#include "games/shooter/view/aircraft.hpp"
#include "games/shooter/view/explosions.hpp"
#include "games/shooter/view/palette.hpp"
#include "games/shooter/view/sparks.hpp"

// How a boss shows what it has suffered.
namespace arcade::shooter {

/// `craft`, which glints while it is hit and trembles while it reels or is wrecked. `ticks` is any steady
/// clock.
template <class Phase>
[[nodiscard]] Aircraft battered(Aircraft craft, const BossFight<Phase>& fight, int ticks, bool calm) {
    // Under steady fire a hull this large would strobe, so it only glints now and then.
    if (fight.ticks_since_hit() < 6 && ticks % 24 >= 22) craft.flash = 0.25F;
    if (!calm && (fight.state() == BossState::reeling || fight.state() == BossState::wrecked))
        craft.centre.x += 3 * sine(static_cast<float>(ticks) * 1.3F);
    return craft;
}

/// For `Drive`: it rises smoothly by one as the boss reels.
template <class Phase>
[[nodiscard]] float phases_broken(const BossFight<Phase>& fight) {
    const float opened = gfx::ease_out_back(gfx::progress(static_cast<float>(fight.ticks_in_state()), 40));
    return static_cast<float>(fight.phase()) - (fight.state() == BossState::reeling ? 1 - opened : 0);
}

/// One tick of a boss's fires: more smoke with each phase, blasts that run over its `hull` as one breaks,
/// and the end of its wreck. Returns whether that end came.
template <class Phase>
bool burn(gfx::Effects& effects, sound::Cues& cues, Box hull, const BossFight<Phase>& fight) {
    const auto somewhere = [&] {
        const float x = effects.random().between(-0.42F, 0.42F);
        return hull.centre() + Vec2{x * hull.width, effects.random().between(-0.3F, 0.2F) * hull.height};
    };
    const int ticks = fight.ticks_in_state();
    const bool is_wrecked = fight.state() == BossState::wrecked;
    if (fight.phase() > 0 && ticks % (fight.phase() == 1 ? 8 : 4) == 0)
        smoke_puff(effects, somewhere(), {0, -1.2F}, engine_smoke, 36);
    if ((is_wrecked || (fight.state() == BossState::reeling && ticks < 40)) && ticks % 9 == 0)
        explode(effects, cues, somewhere(), ticks == 0 ? Blast::large : Blast::medium);
    // A few ticks early, so that the fire covers the hull as it vanishes.
    if (!is_wrecked || ticks != fight.timing().leaving - 6) return false;
    blow_apart(effects, cues, hull);
    return true;
}

}  // namespace arcade::shooter
