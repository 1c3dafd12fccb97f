#include "games/plane/rules/arcade/enemy.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr float dive_thrust = 0.22F;
constexpr float dive_speed = 8;
/// Enemies turn in steps, so that few pictures of them are made.
constexpr float turning_step = full_turn / 64;
/// Nobody could dodge a shot from nearer than this, or would see one from lower.
constexpr float point_blank = 150;
constexpr Box firing_area{10, 30, field_size.x - 20, 500};

}  // namespace

void Enemy::fly(const Battle& battle) {
    ++ticks_since_hit;
    const float haste = flight_haste_at(battle.level);
    if (has_flown_path()) {
        velocity = limited(velocity + direction(angle + downward) * dive_thrust, dive_speed * haste);
    } else {
        clock += haste;
        velocity = place() - at;
        turn(battle.target);
    }
    at += velocity;
    shoot(battle);
}

bool Enemy::is_in_play() const {
    return hit_points > 0 && field_box.grown(kind().size / 4).contains(at);
}

bool Enemy::has_left() const {
    return has_flown_path() && !field_box.grown(kind().size / 2).contains(at);
}

Vec2 Enemy::place() const {
    const float whole = std::floor(clock);
    const auto tick = static_cast<int>(whole);
    const Vec2 on_path =
        mix(place_on(formation->path, tick), place_on(formation->path, tick + 1), clock - whole);
    const float middle = field_size.x / 2;
    return {middle + side * (on_path.x + shift - middle), on_path.y};
}

bool Enemy::has_flown_path() const {
    return clock >= static_cast<float>(formation->path.back().tick);
}

void Enemy::turn(Vec2 target) {
    if (kind().flight == Flight::steady || clock <= 0) return;
    const float heading = angle_of(kind().flight == Flight::dives ? target - at : velocity);
    angle = std::round((heading - downward) / turning_step) * turning_step;
}

void Enemy::shoot(const Battle& battle) {
    if (kind().attack == nullptr || battle.level < kind().armed_from || !firing_area.contains(at)) return;
    if (++gun_clock < 0 || length(battle.target - at) < point_blank) return;
    kind().attack({battle, at, gun_clock, side});
}

}  // namespace arcade::plane::arcade_mode
