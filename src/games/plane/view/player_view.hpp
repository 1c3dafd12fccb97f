#pragma once

#include "arcade/gfx/effects.hpp"
#include "arcade/sound/cue.hpp"
#include "games/shooter/view/aircraft.hpp"

namespace arcade::plane {

/// The player's plane as it is seen: it banks, recoils, smokes on its last heart, and spins to its end.
class PlayerView {
public:
    struct State {
        Vec2 at;
        int hearts = 0;
        int shield_left = 0;
        std::span<const float> guns;  ///< Sideways from the centre. One that is not on the nose has a pod.
    };

    explicit PlayerView(const State& state) : player_(state) {}

    void tick(const State& state, gfx::Effects& effects, sound::Cues& cues);
    void recoil() { since_shot_ = 0; }
    /// Answers the loss of a heart.
    void flinch(gfx::Effects& effects, sound::Cues& cues);
    /// Answers a blow that the shield took.
    void deflect(gfx::Effects& effects, sound::Cues& cues) const;

    /// The red edges of the field, after a hit and on the last heart.
    void draw_danger(const gfx::Canvas& canvas) const;
    void draw_shadow(const gfx::Canvas& canvas) const;
    void draw(const gfx::Canvas& canvas) const;

private:
    static constexpr int long_ago = 1000;
    static constexpr int fall_ticks = 26;

    void tick_fall(gfx::Effects& effects, sound::Cues& cues);
    [[nodiscard]] shooter::Aircraft craft() const;
    void draw_vapour(const gfx::Canvas& canvas, const shooter::Aircraft& plane) const;

    State player_;
    float bank_ = 0;
    int ticks_ = 0;
    int since_shot_ = long_ago;
    int since_hurt_ = long_ago;
    int falling_ = player_.hearts == 0 ? fall_ticks : 0;
};

}  // namespace arcade::plane
