#pragma once

#include "games/fruit/view/cast.hpp"

namespace arcade::fruit {

/// Shows the dropper: a pulley under the beam, and the held fruit on its twine.
class Hoist {
public:
    Hoist(const ThemedRules& rules, const Stall& stall, const Cast& cast)
        : rules_(rules), stall_(stall), cast_(cast) {}

    void tick();
    void draw(const gfx::Canvas& stage) const;

private:
    [[nodiscard]] float fruit_scale() const;

    const ThemedRules& rules_;
    const Stall& stall_;
    const Cast& cast_;
    float ticks_ready_ = 0;
    float last_x_ = rules_.dropper().shape().centre.x;
    float trail_ = 0;  // The held fruit trails as it is carried.
};

}  // namespace arcade::fruit
