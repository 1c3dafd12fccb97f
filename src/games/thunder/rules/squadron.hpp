#pragma once

#include <vector>

#include "arcade/core/row.hpp"
#include "games/thunder/rules/gun.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

struct Enemy {
    const Wave* wave = nullptr;
    Vec2 at;
    float angle = 0;
    Vec2 velocity;  ///< The step just made.
    Vec2 entry;
    int hit_points = 0;
    int age = 0;
    int gun_clock = 0;  ///< Runs while it may fire, which it does from 0 on.
    std::optional<int> age_when_hit;

    [[nodiscard]] const EnemyKind& kind() const { return kind_of(wave->type); }
    [[nodiscard]] bool flies() const { return kind().movement != Movement::surface; }
    [[nodiscard]] bool is_in_play() const { return hit_points > 0; }
    [[nodiscard]] shooter::Body body() const { return {kind().shape, at, angle}; }

    /// Its squadron lists its wave.
    void serialize(auto& archive) {
        archive(at, angle, velocity, entry, hit_points, age, gun_clock, age_when_hit);
    }
};

/// What an enemy lets go as it is destroyed.
void fire_parting_shot(const Enemy& enemy, const Battle& battle);

/// Every enemy but the boss: brings them on, moves them and fires their guns.
class Squadron {
public:
    static constexpr std::size_t most_enemies = 96;  ///< That any stage has at once.

    explicit Squadron(std::uint64_t seed);

    /// Empties the field. `armour` is as in `Stage`.
    void restart(int armour);

    /// Brings on those due at `tick`. Each follows from the seed and its wave alone, whatever came before.
    void spawn(std::span<const Wave> waves, int tick);

    /// Also forgets the dead and those at the end of their path.
    void advance();
    void fire(const Battle& battle);

    [[nodiscard]] std::span<Enemy> all() { return enemies_; }
    [[nodiscard]] std::span<const Enemy> all() const { return enemies_; }

    /// `waves` are those of the present stage.
    void serialize(auto& archive, std::span<const Wave> waves) {
        archive(armour_, enemies_);
        for (Enemy& enemy : enemies_) archive(RowIn{waves, enemy.wave});
    }

private:
    [[nodiscard]] Enemy recruit(const Wave& wave, int member) const;

    std::uint64_t seed_;
    int armour_ = 100;
    std::vector<Enemy> enemies_;
};

}  // namespace arcade::thunder
