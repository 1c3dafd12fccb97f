#pragma once

#include "games/plane/rules/arcade/gun.hpp"

namespace arcade::plane::arcade_mode::attacks {

/// Aimed bursts: keep moving.
inline void turrets(const Gun& gun) {
    if (gun.volley(60, 3, 6))
        gun.fire(ShotKind::tracer, gun.aim(), {.count = gun.more(1, 1), .gap = 0.22F, .speed = 4});
}

/// Wide fans whose gaps alternate.
inline void barrage(const Gun& gun) {
    const int period = shortened(42, gun.battle.level);
    if (gun.every(period))
        gun.fire(ShotKind::flak, downward, {.count = 9 + gun.tick / period % 2, .gap = 0.21F, .speed = 2.8F});
}

/// Heavy shells that start slowly and gather speed.
inline void bombs(const Gun& gun) {
    if (gun.volley(34))
        gun.fire(ShotKind::shell, downward + gun.side * 0.45F * sine(gun.time() * 0.035F),
                 {.count = gun.more(2, 1), .gap = 0.5F, .speed = 1.2F, .thrust = 0.025F});
}

/// A stream down the marked lane, with stray shots at those who sit between lanes.
inline void strafe(const Gun& gun) {
    if (gun.every(3)) gun.fire(ShotKind::tracer, downward, {.speed = 9});
    if (gun.every(70)) gun.fire(ShotKind::flak, gun.aim(), {.speed = 2.4F});
}

inline void propwash(const Gun& gun) {
    if (gun.volley(15))
        gun.fire(ShotKind::flak, gun.side * gun.time() * 0.024F, Pattern::ring(gun.more(4, 1), 2.5F));
}

/// Pairs of streams that swing across each other.
inline void scissors(const Gun& gun) {
    if (gun.volley(17))
        gun.fire(ShotKind::tracer, downward + gun.side * 0.6F * cosine(gun.time() * 0.03F),
                 {.count = 2, .gap = 0.5F, .speed = 3.2F});
}

/// Rings of flak about one aimed shell.
inline void shockwave(const Gun& gun) {
    if (!gun.volley(52)) return;
    gun.fire(ShotKind::flak, gun.time(), Pattern::ring(gun.more(20, 4), 2.3F));
    gun.fire(ShotKind::shell, gun.aim(), {.speed = 3.2F});
}

/// Fans that curl inward from the wing tips.
inline void whirlpool(const Gun& gun) {
    if (gun.volley(36))
        gun.fire(ShotKind::flak, downward - 0.3F * gun.side + 0.2F * sine(gun.time()),
                 {.count = gun.more(4, 1), .gap = 0.3F, .speed = 2.5F, .swerve = 0.008F * gun.side});
}

}  // namespace arcade::plane::arcade_mode::attacks
