#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "games/plane/rules/numbers.hpp"

namespace arcade::plane {

struct Player {
    Box box = player_start;
    int hearts = most_hearts;
    int double_fire_left = 0;  ///< In ticks.
    int shield_left = 0;
};

struct Enemy {
    EnemyType type;
    Box box;
    int hit_points;
    float speed;
    std::optional<int> hit_at;  ///< The tick of its last wound.

    /// An unhurt one with its top left at `corner`.
    [[nodiscard]] static constexpr Enemy of(EnemyType type, Vec2 corner, int level = 1) {
        const EnemyKind& kind = kind_of(type);
        return {
            type, {corner.x, corner.y, kind.size, kind.size}, kind.hit_points, kind.speed * haste_at(level)};
    }
};

struct Pickup {
    Gift gift;
    Box box;
};

/// Everything in the air and on the scoreboard. As it is made, it is the start of a run.
struct Sky {
    Player player;
    std::vector<Enemy> enemies;
    std::vector<Box> bullets;
    std::vector<Pickup> pickups;
    int kills = 0;
    Score score = 0;
    int ticks = 0;
    int bullets_fired = 0;
    int hits = 0;
};

struct Fired {
    bool doubled;
};
struct Wounded {
    Vec2 at;
};
struct ShotDown {
    Enemy enemy;
};
struct Rammed {
    Enemy enemy;
    bool shielded;
};
struct Collected {
    Pickup pickup;
    bool is_wasted;  ///< A heart, when none was missing.
};
struct ShieldEnded {};
struct LevelReached {
    int level;
};

using Event = std::variant<Fired, Wounded, ShotDown, Rammed, Collected, ShieldEnded, LevelReached>;

}  // namespace arcade::plane
