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
    /// Drawn under all that flies, so that they hide nothing that can hurt.
    [[nodiscard]] const gfx::Effects& blasts() const { return blasts_; }
    [[nodiscard]] const gfx::Effects& air() const { return air_; }
    [[nodiscard]] const game::Banner& banner() const { return banner_; }
    /// A smaller line under the banner, which names items.
    [[nodiscard]] const game::Banner& note() const { return note_; }

private:
    void answer(const Event& event, sound::Cues& cues);
    void ship_hurt();
    void enemy_down(const EnemyDown& down, sound::Cues& cues);
    void collected(const Collected& pickup, sound::Cues& cues);
    void item_used(Item item, sound::Cues& cues);
    void follow_boss(const Boss& boss, sound::Cues& cues);
    void trail_smoke();
    void count_out_report(sound::Cues& cues) const;

    const Campaign& rules_;
    gfx::Effects ground_;
    gfx::Effects blasts_;
    gfx::Effects air_;
    game::Banner banner_;
    game::Banner note_;
};

}  // namespace arcade::thunder
