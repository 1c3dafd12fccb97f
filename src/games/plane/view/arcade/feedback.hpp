#pragma once

#include "arcade/game/banner.hpp"
#include "games/plane/rules/arcade/arcade.hpp"
#include "games/plane/view/player_view.hpp"

namespace arcade::plane::arcade_mode {

/// What an arcade run's view remembers from tick to tick.
struct Stagecraft {
    PlayerView hero;
    gfx::Effects blasts;  ///< Drawn under enemies and shots, so that they hide nothing.
    gfx::Effects effects;
    game::Banner banner;
    game::Banner note;  ///< A smaller line under the banner.
    int ticks = 0;
    float chain_pop = 0;
    float boss_trail = 0;
};

/// Answers one tick of an arcade run, by picture and by sound.
struct Feedback {
    const Sky& sky;
    Stagecraft& stage;
    sound::Cues& cues;

    void operator()(const Fired& event) const;
    void operator()(const EnemyFired& event) const;
    void operator()(const Wounded& event) const;
    void operator()(const ShotDown& event) const;
    void operator()(const FormationWiped& event) const;
    void operator()(const Hurt& event) const;
    void operator()(const Deflected& event) const;
    void operator()(const ShieldEnded& event) const;
    void operator()(const Collected& event) const;
    void operator()(const ShotCancelled& event) const;
    void operator()(const MultiplierRose& event) const;
    void operator()(const ChainBroken& event) const;
    void operator()(const LevelReached& event) const;
    void operator()(const AttackAnnounced& event) const;
    void operator()(const PhaseBroken& event) const;
    void operator()(const BossDown& event) const;

    /// The smoke of missiles and of damaged enemies.
    void trail_smoke() const;
    /// A boss's smoke, and the blasts that tear it apart.
    void follow_boss(const Boss& boss) const;

private:
    void show_score(Score score, Vec2 at, float size) const;
};

}  // namespace arcade::plane::arcade_mode
