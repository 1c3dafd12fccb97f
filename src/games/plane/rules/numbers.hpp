#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "arcade/core/geometry.hpp"
#include "arcade/core/run.hpp"

// The numbers of the classic mode. Distances are field units, times are ticks and speeds are per tick.
namespace arcade::plane {

inline constexpr Vec2 field_size{480, 800};

inline constexpr Box player_start{215, 730, 50, 50};
inline constexpr float key_speed = 5;
inline constexpr float pointer_speed = 14;
inline constexpr float nudge_distance = 20;
/// An on-screen button that is held this long moves the plane as a key does.
inline constexpr int nudge_hold_ticks = 15;
inline constexpr int most_hearts = 3;

inline constexpr int reload_ticks = 10;
inline constexpr Vec2 bullet_size{6, 15};
inline constexpr float bullet_speed = 8;
inline constexpr std::size_t most_bullets = 50;
/// From the ship's left edge to a bullet's.
inline constexpr std::array<float, 1> single_gun{22};
inline constexpr std::array<float, 2> double_guns{10, 34};

inline constexpr float entry_y = -60;

enum class EnemyType : std::uint8_t { small, medium, large };

struct EnemyKind {
    EnemyType type;
    std::string_view name;
    float size;
    int hit_points;
    float speed;
    Score score;
    int share;  ///< In percent.
};

inline constexpr std::array<EnemyKind, 3> enemy_kinds{{
    {EnemyType::small, "small", 30, 1, 2, 100, 60},
    {EnemyType::medium, "medium", 40, 2, 1.5F, 200, 30},
    {EnemyType::large, "large", 60, 3, 1, 500, 10},
}};

[[nodiscard]] constexpr const EnemyKind& kind_of(EnemyType type) {
    return enemy_kinds.at(static_cast<std::size_t>(type));
}

enum class Gift : std::uint8_t { heart, double_fire, shield };

inline constexpr int gift_count = 3;
inline constexpr float drop_chance = 0.15F;
inline constexpr Vec2 pickup_size{30, 30};
inline constexpr float pickup_speed = 2;
inline constexpr int gift_ticks = 300;

[[nodiscard]] constexpr int level_after(int kills) {
    return 1 + kills / 10;
}

[[nodiscard]] constexpr int ticks_between_enemies(int level) {
    return std::max(500, 2000 - 100 * level) * ticks_per_second / 1000;
}

/// What multiplies the speed of enemies that enter at `level`.
[[nodiscard]] constexpr float haste_at(int level) {
    float haste = 1;
    for (int past = 15; past < level; ++past) haste *= 1.05F;
    return haste;
}

}  // namespace arcade::plane
