#include "games/plane/rules/raid/raider.hpp"

namespace arcade::plane::raid {
namespace {

constexpr float dive_thrust = 0.22F;
constexpr float dive_speed = 8;
/// Raiders turn in steps, so that few pictures of them are made.
constexpr float turning_step = full_turn / 64;
/// Nobody could dodge a shot from nearer than this, or would see one from lower.
constexpr float point_blank = 150;
constexpr Box firing_area{10, 30, field_size.x - 20, 500};

}  // namespace

void Raider::fly(const Battle& battle) {
    ++ticks_since_hit;
    const float haste = flight_haste_at(battle.level);
    if (has_flown_path()) {
        velocity = limited(velocity + direction(body.angle + downward) * dive_thrust, dive_speed * haste);
    } else {
        clock += haste;
        velocity = place() - body.at;
        turn(battle.target);
    }
    body.at += velocity;
    shoot(battle);
}

bool Raider::is_in_play() const {
    return hit_points > 0 && field_box.grown(kind().size / 4).contains(body.at);
}

bool Raider::has_left() const {
    return has_flown_path() && !field_box.grown(kind().size / 2).contains(body.at);
}

Vec2 Raider::place() const {
    const float whole = std::floor(clock);
    const auto tick = static_cast<int>(whole);
    const Vec2 at = mix(place_on(formation->path, tick), place_on(formation->path, tick + 1), clock - whole);
    const float middle = field_size.x / 2;
    return {middle + side * (at.x + shift - middle), at.y};
}

bool Raider::has_flown_path() const {
    return clock >= static_cast<float>(formation->path.back().tick);
}

void Raider::turn(Vec2 target) {
    if (kind().flight == Flight::steady || clock <= 0) return;
    const float heading = angle_of(kind().flight == Flight::dives ? target - body.at : velocity);
    body.angle = std::round((heading - downward) / turning_step) * turning_step;
}

void Raider::shoot(const Battle& battle) {
    if (kind().attack == nullptr || battle.level < kind().armed_from || !firing_area.contains(body.at))
        return;
    if (++gun_clock < 0 || length(battle.target - body.at) < point_blank) return;
    kind().attack({{body.at, battle.target, gun_clock, side}, battle});
}

}  // namespace arcade::plane::raid
