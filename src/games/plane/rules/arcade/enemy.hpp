#pragma once

#include <optional>

#include "arcade/core/row.hpp"
#include "games/plane/rules/arcade/formations.hpp"
#include "games/plane/rules/arcade/gun.hpp"

namespace arcade::plane::arcade_mode {

/// One member of a wave.
struct Enemy {
    const Formation* formation = &supply_run();
    int wave = 0;     ///< Shared by all of one wave.
    float shift = 0;  ///< Sideways from the path.
    float side = 1;   ///< -1 mirrors it across the field.
    float clock = 0;  ///< Its time on the path; negative while it waits to enter.
    int gun_clock = 0;
    int hit_points = kind().hit_points;
    bool is_wave_whole = true;  ///< None of its wave has got away.
    std::optional<Prize> cargo;
    int ticks_since_hit = 1000;
    Vec2 at = place();
    float angle = 0;
    Vec2 velocity;

    void fly(const Battle& battle);

    [[nodiscard]] const EnemyKind& kind() const { return kind_of(formation->type); }
    [[nodiscard]] shooter::Body body() const { return {kind().shape, at, angle}; }
    /// Alive, and far enough into the field to be seen and hit.
    [[nodiscard]] bool is_in_play() const;
    [[nodiscard]] bool has_left() const;

    void serialize(auto& archive) {
        archive(RowIn{all_formations(), formation}, wave, shift, side, clock, gun_clock, hit_points,
                is_wave_whole, cargo, ticks_since_hit, at, angle, velocity);
    }

private:
    [[nodiscard]] Vec2 place() const;
    [[nodiscard]] bool has_flown_path() const;
    void turn(Vec2 target);
    void shoot(const Battle& battle);
};

}  // namespace arcade::plane::arcade_mode
