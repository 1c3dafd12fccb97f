#pragma once

#include <optional>
#include <vector>

#include "games/plane/rules/numbers.hpp"
#include "games/plane/rules/statistics.hpp"

namespace arcade::plane {

struct Player {
    Box box = player_start;
    int hearts = most_hearts;
    int double_fire_left = 0;  ///< In ticks.
    int shield_left = 0;

    void serialize(auto& archive) { archive(box, hearts, double_fire_left, shield_left); }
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

    void serialize(auto& archive) { archive(type, box, hit_points, speed, hit_at); }
};

struct Pickup {
    Gift gift;
    Box box;

    void serialize(auto& archive) { archive(gift, box); }
};

/// Everything in the air and on the scoreboard. As it is made, it is the start of a run.
struct Sky {
    Player player;
    std::vector<Enemy> enemies;
    std::vector<Box> bullets;
    std::vector<Pickup> pickups;
    Score score = 0;
    Statistics statistics;

    void serialize(auto& archive) { archive(player, enemies, bullets, pickups, score, statistics); }
};

}  // namespace arcade::plane
