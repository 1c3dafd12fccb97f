#pragma once

#include "arcade/gfx/effects.hpp"
#include "arcade/sound/cue.hpp"
#include "games/plane/rules/sky.hpp"
#include "games/shooter/view/aircraft.hpp"

namespace arcade::plane {

/// The player's plane as it is seen: it banks, recoils, smokes on its last heart, and spins to its end.
class Hero {
public:
    explicit Hero(const Player& player) : player_(player), last_x_(player.box.x) {}

    void tick(gfx::Effects& effects, sound::Cues& cues);
    void recoil() { since_shot_ = 0; }
    void flinch() { since_hurt_ = 0; }

    void draw_shadow(const gfx::Canvas& canvas) const;
    void draw(const gfx::Canvas& canvas) const;

private:
    static constexpr int long_ago = 1000;

    void tick_fall(gfx::Effects& effects, sound::Cues& cues);
    [[nodiscard]] shooter::Aircraft craft() const;
    void draw_vapour(const gfx::Canvas& canvas, const shooter::Aircraft& plane) const;

    const Player& player_;
    float last_x_;
    float bank_ = 0;
    int ticks_ = 0;
    int since_shot_ = long_ago;
    int since_hurt_ = long_ago;
    int falling_ = 0;
};

}  // namespace arcade::plane
