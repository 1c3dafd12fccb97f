#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::plane {

/// The scenery of a flight through one climate after another. A bank of cloud brings in each.
class Weather {
public:
    /// `leg` counts the changes of climate so far. `haste` multiplies the speed of the scenery.
    Weather(int leg, int ticks, float haste = 1) : leg_(leg), haste_(haste), ticks_(ticks) {}

    void tick(int leg);
    void draw(const gfx::Canvas& canvas, float blend) const;

private:
    static constexpr int front_ticks = 110;

    int leg_;
    float haste_;
    int ticks_;
    int ticks_in_leg_ = front_ticks;
};

}  // namespace arcade::plane
