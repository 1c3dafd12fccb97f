#pragma once

#include "games/fruit/view/pile_view.hpp"

namespace arcade::fruit {

/// Shows the dropper: a pulley under the beam, and the held fruit on its twine.
class DropperView {
public:
    DropperView(const Rules& rules, const LevelPortraits& portraits, const CrateView& crate_view,
                const PileView& pile_view)
        : rules_(rules), portraits_(portraits), crate_view_(crate_view), pile_view_(pile_view) {}

    void tick();
    void draw(const gfx::Canvas& scene) const;

private:
    static constexpr float pop_ticks = 9;

    [[nodiscard]] float fruit_scale() const;

    const Rules& rules_;
    const LevelPortraits& portraits_;
    const CrateView& crate_view_;
    const PileView& pile_view_;
    float ticks_ready_ = pop_ticks;
    float last_x_ = rules_.dropper().shape().centre.x;
    float trail_ = 0;  // The held fruit trails as it is carried.
};

}  // namespace arcade::fruit
