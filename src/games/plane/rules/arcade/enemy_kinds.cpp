#include "games/plane/rules/arcade/enemy_kinds.hpp"

#include "games/plane/rules/arcade/gun.hpp"
#include "games/plane/rules/arcade/shapes.hpp"

namespace arcade::plane::arcade_mode {
namespace {

void pot_shot(const Gun& gun) {
    if (gun.volley(330)) gun.fire(ShotKind::flak, gun.aim(), {.speed = 3});
}

void snap_shot(const Gun& gun) {
    if (gun.volley(190))
        gun.fire(ShotKind::flak, gun.aim(),
                 {.count = 1 + gun.more(0, 1) / 2 * 2, .gap = 0.3F, .speed = 3.2F});
}

void burst(const Gun& gun) {
    if (gun.volley(110, 3, 7)) gun.fire(ShotKind::tracer, gun.aim(), {.speed = 4.2F});
}

void fork(const Gun& gun) {
    if (gun.volley(150)) gun.fire(ShotKind::tracer, gun.aim(), {.count = 2, .gap = 0.3F, .speed = 4});
}

void flak_ring(const Gun& gun) {
    if (gun.volley(120)) gun.fire(ShotKind::flak, gun.aim(), Pattern::ring(gun.more(10, 2), 2.3F));
}

void flak_fan(const Gun& gun) {
    if (gun.volley(120, 2, 14))
        gun.fire(ShotKind::flak, gun.aim(), {.count = gun.more(3, 2), .gap = 0.26F, .speed = 2.8F});
}

void bombard(const Gun& gun) {
    if (gun.volley(100)) gun.fire(ShotKind::shell, gun.aim(), {.count = 3, .gap = 0.4F, .speed = 2.4F});
    if (gun.volley(22)) gun.fire(ShotKind::flak, gun.time() * 0.031F, Pattern::ring(gun.more(2, 1), 2.2F));
}

constexpr auto all_enemies = std::to_array<EnemyKind>({
    {"scout", 44, shapes::scout, Flight::turns, 1, 100, pot_shot, 3},
    {"biplane", 50, shapes::biplane, Flight::turns, 2, 150, snap_shot},
    {"fighter", 58, shapes::fighter, Flight::steady, 5, 300, burst},
    {"diver", 50, shapes::diver, Flight::dives, 2, 250, fork, 8},
    {"gyro", 60, shapes::gyro, Flight::steady, 9, 500, flak_ring},
    {"bomber", 96, shapes::bomber, Flight::steady, 20, 1000, flak_fan},
    {"blimp", 128, shapes::blimp, Flight::steady, 36, 2000, bombard},
    {"courier", 62, shapes::courier, Flight::steady, 3, 200},
});

}  // namespace

std::span<const EnemyKind> enemy_kinds() {
    return all_enemies;
}

const EnemyKind& kind_of(EnemyType type) {
    return row_of(all_enemies, type);
}

}  // namespace arcade::plane::arcade_mode
