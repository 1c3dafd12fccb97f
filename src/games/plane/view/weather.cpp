#include "games/plane/view/weather.hpp"

#include "games/plane/rules/numbers.hpp"
#include "games/plane/view/scenery.hpp"

namespace arcade::plane {

void Weather::tick(int leg) {
    ++ticks_;
    ticks_in_leg_ = leg == leg_ ? ticks_in_leg_ + 1 : 0;
    leg_ = leg;
}

void Weather::draw(const gfx::Canvas& canvas, float blend) const {
    const auto climate = [](int leg) { return static_cast<Climate>(leg % climate_count); };
    const float time = (static_cast<float>(ticks_) + blend) * haste_;
    if (ticks_in_leg_ >= front_ticks) {
        draw_scenery(canvas, field_size, time, climate(leg_));
    } else {
        const float passed = (static_cast<float>(ticks_in_leg_) + blend) / front_ticks;
        draw_front(canvas, field_size, time, {climate(leg_ - 1), climate(leg_), passed});
    }
}

}  // namespace arcade::plane
