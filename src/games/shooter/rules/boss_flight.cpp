#include "games/shooter/rules/boss_flight.hpp"

#include "arcade/core/angle.hpp"

namespace arcade::shooter {

Vec2 BossFlight::advance(Vec2 from, BossState state, const Roaming& roaming) {
    if (state == BossState::wrecked) {
        velocity_ = {0, course_.sinking_speed};
    } else if (state == BossState::withdrawing) {
        velocity_ = {0, velocity_.y - 0.05F};
    } else if (roaming.holds_still) {
        velocity_ = {};
    } else {
        const bool is_arriving = state == BossState::arriving;
        if (!is_arriving) sway_clock_ += roaming.pace;
        const Vec2 goal = course_.station +
                          Vec2{roaming.sway.x * sine(sway_clock_), roaming.sway.y * sine(2 * sway_clock_)};
        velocity_ = limited((goal - from) * 0.04F, is_arriving ? course_.arrival_speed : course_.top_speed);
    }
    return from + velocity_;
}

}  // namespace arcade::shooter
