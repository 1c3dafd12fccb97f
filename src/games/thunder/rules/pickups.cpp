// The items and medals that wrecks leave.
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {
namespace {

constexpr float magnet_reach = 90;
constexpr float pickup_reach = 34;

}  // namespace

void Campaign::drop(std::optional<Item> item, Vec2 at) {
    pickups_.push_back({item, field_box.grown(-20).nearest(at), {0, -4}});
}

void Campaign::drift_pickups() {
    for (Pickup& pickup : pickups_) {
        const Vec2 to_ship = ship_.at() - pickup.at;
        const Vec2 wanted = length(to_ship) < magnet_reach ? normalized(to_ship) * 9 : Vec2{0, 1.8F};
        pickup.velocity = mix(pickup.velocity, wanted, 0.12F);
        pickup.at += pickup.velocity;
    }
}

void Campaign::collect_pickups() {
    std::erase_if(pickups_, [this](const Pickup& pickup) {
        if (length(pickup.at - ship_.at()) >= pickup_reach)
            return pickup.at.y > field_box.bottom() + pickup_reach;
        // An item for which there is no room counts as a medal.
        const bool is_stowed = pickup.item && ship_.stow(*pickup.item);
        if (!is_stowed) {
            score_ += medal_score;
            ++report_.medals;
        }
        events_.emplace_back(Collected{pickup.at, is_stowed ? pickup.item : std::nullopt});
        return true;
    });
}

}  // namespace arcade::thunder
