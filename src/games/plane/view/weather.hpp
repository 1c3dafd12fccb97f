#pragma once

#include "arcade/gfx/canvas.hpp"

namespace arcade::plane {

/// The scenery of a flight through one climate after another. A bank of cloud brings in each.
class Weather {
public:
    /// `leg` counts the changes of climate so far. `haste` multiplies the speed of the scenery.
    explicit Weather(int leg, float haste = 1) : leg_(leg), haste_(haste) {}

    void tick(int leg);
    void draw(const gfx::Canvas& canvas, float blend) const;

private:
    static constexpr int front_ticks = 110;

    int leg_;
    float haste_;
    int ticks_ = 0;
    int ticks_in_leg_ = front_ticks;
};

}  // namespace arcade::plane
