#include "games/plane/pilot/pilot.hpp"

#include <limits>

#include "arcade/core/collision.hpp"

namespace arcade::plane {
namespace {

constexpr float reaction_ticks = 36;
constexpr int foresight_ticks = 24;
/// Enemies get this far before they are attacked, so that onlookers see the fight.
constexpr float engagement_y = 330;

bool is_noticed(const Enemy& enemy) {
    return enemy.box.y >= std::max(engagement_y, entry_y + reaction_ticks * enemy.speed);
}

/// The strip between `box` and the foot of the field.
Box lane_below(Box box) {
    return {box.x, box.y, box.width, field_size.y - box.y};
}

float ticks_to_arrive(Box box, float speed) {
    return (player_start.y - box.bottom()) / speed;
}

}  // namespace

Input Pilot::decide() const {
    const Box ship = rules_.sky().player.box;
    const std::array choices{most_urgent_x(), ship.centre().x, 0.F, field_size.x};
    const float x = std::ranges::max(choices, {}, [this](float choice) { return safe_ticks_toward(choice); });

    Input input{.move = {std::clamp((x - ship.centre().x) / key_speed, -1.F, 1.F), 0}};
    const auto is_worth_a_shot = [&](const Enemy& enemy) {
        const bool is_ahead = overlaps(lane_below(enemy.box), ship) && needs_shots(enemy);
        return is_ahead || enemy.speed > key_speed;  // Too fast to aim at: it keeps up a barrage.
    };
    if (std::ranges::any_of(rules_.sky().enemies, is_worth_a_shot)) input.held.add(Action::fire);
    return input;
}

bool Pilot::needs_shots(const Enemy& enemy) const {
    const auto will_hit = [&](Box bullet) { return overlaps(bullet, lane_below(enemy.box)); };
    return is_noticed(enemy) && std::ranges::count_if(rules_.sky().bullets, will_hit) < enemy.hit_points;
}

float Pilot::ticks_to_reach(Box box) const {
    return std::max(0.F, std::abs(box.centre().x - rules_.sky().player.box.centre().x) - box.width / 2) /
           key_speed;
}

/// Near things that will soon be gone come first; what cannot be had in time is let go.
float Pilot::most_urgent_x() const {
    float x = rules_.sky().player.box.centre().x;
    float least_cost = std::numeric_limits<float>::max();
    const auto consider = [&](Box box, float ticks_left) {
        const float cost = ticks_left + 3 * ticks_to_reach(box);
        if (ticks_left < ticks_to_reach(box) || cost >= least_cost) return;
        least_cost = cost;
        x = box.centre().x;
    };
    for (const Enemy& enemy : rules_.sky().enemies) {
        const auto shooting = static_cast<float>(enemy.hit_points * reload_ticks);
        if (needs_shots(enemy)) consider(enemy.box, ticks_to_arrive(enemy.box, enemy.speed) - shooting);
    }
    for (const Pickup& pickup : rules_.sky().pickups) {
        const float arrival = ticks_to_arrive(pickup.box, pickup_speed);
        if (arrival < ticks_to_reach(pickup.box) + 20)
            consider(pickup.box, arrival + player_start.height / pickup_speed);
    }
    return x;
}

int Pilot::safe_ticks_toward(float x) const {
    if (rules_.sky().player.shield_left > foresight_ticks) return foresight_ticks;
    Box ship = rules_.sky().player.box;
    for (int tick = 0; tick < foresight_ticks; ++tick) {
        ship.x += std::clamp(x - ship.centre().x, -key_speed, key_speed);
        ship.x = std::clamp(ship.x, 0.F, field_size.x - ship.width);
        const auto rams = [&](const Enemy& enemy) {
            const Vec2 step{0, enemy.speed};
            return sweep(enemy.box.moved(step * static_cast<float>(tick)), step, ship) && needs_shots(enemy);
        };
        if (std::ranges::any_of(rules_.sky().enemies, rams)) return tick;
    }
    return foresight_ticks;
}

}  // namespace arcade::plane
