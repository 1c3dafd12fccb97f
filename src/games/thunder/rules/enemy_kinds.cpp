#include "games/thunder/rules/enemy_kinds.hpp"

#include <array>

#include "games/thunder/rules/field.hpp"

namespace arcade::thunder {
namespace {

constexpr auto dart_shape = std::to_array<shooter::HitPart>(
    {Box{-20, -14, 40, 10}, Box{-15, -12, 30, 14}, Box{-10, -2, 20, 10}, Box{-4, -19, 8, 38}});
constexpr auto lancer_shape =
    std::to_array<shooter::HitPart>({Box{-5, -28, 10, 48}, Box{-21, -14, 42, 16}, Box{-26, -9, 8, 22},
                                     Box{18, -9, 8, 22}, Box{-13, -27, 26, 16}});
constexpr auto hornet_shape =
    std::to_array<shooter::HitPart>({Box{-11, -12, 22, 38}, Box{-21, -3, 42, 10}, Box{-25, -7, 10, 22},
                                     Box{15, -7, 10, 22}, Box{-4, -35, 8, 32}, Box{-10, -32, 20, 6}});
constexpr auto bomber_shape =
    std::to_array<shooter::HitPart>({Box{-11, -42, 22, 86}, Box{-68, -16, 136, 16}, Box{-49, -1, 98, 16},
                                     Box{-29, 10, 58, 14}, Box{-26, -46, 52, 12}});
constexpr auto courier_shape =
    std::to_array<shooter::HitPart>({Box{-12, -18, 24, 36}, Circle{{-17, 0}, 9}, Circle{{17, 0}, 9}});
constexpr auto gunboat_shape = std::to_array<shooter::HitPart>({Box{-15, -37, 30, 56}, Circle{{0, 22}, 11}});
constexpr auto tank_shape = std::to_array<shooter::HitPart>({Box{-19, -21, 38, 42}});
constexpr auto bunker_shape = std::to_array<shooter::HitPart>({Circle{{0, 0}, 27}});
constexpr auto rock_shape = std::to_array<shooter::HitPart>({Circle{{0, 0}, 25}});
constexpr auto mine_shape = std::to_array<shooter::HitPart>({Circle{{0, 0}, 17.5F}});
constexpr auto sentry_shape =
    std::to_array<shooter::HitPart>({Circle{{0, 0}, 17}, Box{-38, -13, 21, 26}, Box{17, -13, 21, 26}});

constexpr auto enemy_kinds = std::to_array<EnemyKind>({
    {"dart", Movement::jet, 2, 100, dart_shape, attacks::pot_shot},
    {"lancer", Movement::hover, 10, 250, lancer_shape, attacks::needle_burst},
    {"hornet", Movement::hover, 30, 500, hornet_shape, attacks::rocket_fan},
    {"bomber", Movement::hover, 170, 2000, bomber_shape, attacks::carpet},
    {"courier", Movement::hover, 6, 100, courier_shape, nullptr, nullptr},
    {"gunboat", Movement::surface, 18, 300, gunboat_shape, attacks::twin_burst},
    {"tank", Movement::surface, 16, 300, tank_shape, attacks::shell},
    {"bunker", Movement::surface, 48, 600, bunker_shape, attacks::flak_ring},
    {"boulder", Movement::tumble, 16, 150, rock_shape, nullptr, nullptr},
    {"mine", Movement::tumble, 10, 200, mine_shape, nullptr, attacks::mine_burst},
    {"sentry", Movement::hover, 26, 700, sentry_shape, attacks::pinwheel},
    {"meteor", Movement::tumble, 12, 150, rock_shape, nullptr, nullptr},
});

}  // namespace

const EnemyKind& kind_of(EnemyType type) {
    return row_of(enemy_kinds, type);
}

}  // namespace arcade::thunder
