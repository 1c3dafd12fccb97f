#include "games/shooter/pilot/hunting.hpp"

#include <limits>

namespace arcade::shooter {
namespace {

constexpr float least_range = 90;
/// Pickups are left to sink this far, out of the thick of the fight.
constexpr float pickup_line = 480;

}  // namespace

Vec2 Hunter::goal(Vec2 here, const Sight& sight) const {
    Vec2 best = home;
    float least = std::numeric_limits<float>::max();
    const auto consider = [&](Vec2 place, float appeal) {
        const float cost = length(place - here) - appeal;
        if (cost >= least || !area.contains(place)) return;
        least = cost;
        best = place;
    };
    for (const Blip& target : sight.targets) {
        const float range = here.y - target.after(lag).y;
        const float lead = shot_speed > 0 ? range / shot_speed : 0;
        if (range > least_range)
            consider({target.after(lag + lead).x, home.y}, 2 * target.circle.radius - range / 4);
    }
    for (const Blip& pickup : sight.pickups) {
        if (pickup.after(lag).y > pickup_line) consider(pickup.after(lag), 300);
    }
    return best;
}

}  // namespace arcade::shooter
