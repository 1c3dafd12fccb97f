#pragma once

#include <vector>

#include "games/shooter/rules/hit_shape.hpp"

namespace arcade::shooter {

/// All that the player's shots can meet in one tick. It is scratch space, gathered anew in each.
class Targets {
public:
    /// An enemy's index, or none for the boss.
    using Id = std::optional<std::size_t>;

    struct Hit {
        Id enemy;
        Vec2 at;  ///< Where the shot then was.
    };

    explicit Targets(std::size_t most_enemies) { targets_.reserve(most_enemies + 1); }

    /// Takes the enemies that are in play, and the boss unless it is null, once all have moved.
    template <class Enemies, class Boss>
    void gather(const Enemies& enemies, const Boss* boss) {
        targets_.clear();
        for (std::size_t index = 0; index < enemies.size(); ++index) {
            if (enemies[index].is_in_play()) add(index, enemies[index].body(), enemies[index].velocity);
        }
        if (boss) add(std::nullopt, boss->body(), boss->velocity());
    }
    void remove(Id id);

    /// What a shot that has just moved by `step` to `end` met first. Each target's own step counts too.
    [[nodiscard]] std::optional<Hit> first_hit(Circle end, Vec2 step) const;
    /// The direction of the nearest one in `area`, for a homing shot; with none there, up the field.
    [[nodiscard]] Vec2 way_to_nearest(Vec2 from, Box area) const;

private:
    struct Target {
        Id id;
        Body body;
        Vec2 velocity;
        Box swept;  // Holds it all through its step.
    };

    void add(Id id, const Body& body, Vec2 velocity);

    std::vector<Target> targets_;
};

}  // namespace arcade::shooter
