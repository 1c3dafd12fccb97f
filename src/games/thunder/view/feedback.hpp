#pragma once

#include "arcade/game/banner.hpp"
#include "arcade/gfx/effects.hpp"
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {

/// Answers what happens in the rules with particles, words and sound.
class Feedback {
public:
    explicit Feedback(const Campaign& rules) : rules_(rules) {}

    void tick(sound::Cues& cues);

    [[nodiscard]] const gfx::Effects& ground() const { return ground_; }
    [[nodiscard]] const gfx::Effects& air() const { return air_; }
    [[nodiscard]] const game::Banner& banner() const { return banner_; }

private:
    void answer(const Event& event, sound::Cues& cues);
    void enemy_down(const EnemyDown& down, sound::Cues& cues);
    void collected(const Collected& pickup, sound::Cues& cues);
    void item_used(Item item, sound::Cues& cues);
    void burn(const Boss& boss, sound::Cues& cues);
    void blow_apart(Vec2 centre, float width, sound::Cues& cues);
    void trail_smoke();
    void count_out_tally(sound::Cues& cues) const;

    const Campaign& rules_;
    gfx::Effects ground_;
    gfx::Effects air_;
    game::Banner banner_;
};

}  // namespace arcade::thunder
