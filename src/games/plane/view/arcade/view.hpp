#pragma once

#include "games/plane/view/arcade/scene.hpp"
#include "games/plane/view/common_view.hpp"
#include "games/shooter/view/captions.hpp"

namespace arcade::plane::arcade_mode {

/// Shows and sounds an arcade run.
class View : CommonView {
public:
    explicit View(const Arcade& rules);

    void tick(sound::Cues& cues);

    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    /// Between the player and the fight above it.
    [[nodiscard]] Vec2 focus() const { return {rules_.sky().player.at.x, 0.55F * field_size.y}; }
    [[nodiscard]] std::string_view music() const { return rules_.sky().boss ? "plane-boss" : "plane"; }

private:
    // In feedback.cpp.
    using CommonView::answer;
    void answer(const Fired& event, sound::Cues& cues);
    static void answer(const EnemyFired& event, sound::Cues& cues);
    void answer(const ShotDown& event, sound::Cues& cues);
    void answer(const FormationWiped& event, sound::Cues& cues);
    void answer(const Hurt& event, sound::Cues& cues);
    void answer(const Deflected& event, sound::Cues& cues);
    void answer(const Collected& event, sound::Cues& cues);
    void answer(const ShotCancelled& event, sound::Cues& cues);
    void answer(const MultiplierRose& event, sound::Cues& cues);
    static void answer(const ChainBroken& event, sound::Cues& cues);
    void answer(const LevelReached& event, sound::Cues& cues);
    static void answer(const AttackAnnounced& event, sound::Cues& cues);
    void answer(const PhaseBroken& event, sound::Cues& cues);
    void answer(const BossDown& event, sound::Cues& cues);
    /// Of missiles and of damaged enemies.
    void trail_smoke();

    [[nodiscard]] static Moment moment_of(const Arcade& rules);
    void draw_player_fire(const Scene& scene) const;
    void draw_player(const gfx::Canvas& canvas) const;

    const Arcade& rules_;
    float chain_pop_ = 0;
    shooter::BossCaptions boss_captions_{"plane.warning", "plane.boss.", rules_.sky().boss};
};

}  // namespace arcade::plane::arcade_mode
