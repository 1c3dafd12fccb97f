#pragma once

#include <optional>

#include "games/plane/rules/raid/formations.hpp"
#include "games/plane/rules/raid/gun.hpp"

namespace arcade::plane::raid {

/// One member of a wave.
struct Raider {
    const Formation* formation = nullptr;
    int wave = 0;     ///< Shared by all of one wave.
    float shift = 0;  ///< Sideways from the path.
    float side = 1;   ///< -1 mirrors it across the field.
    float clock = 0;  ///< Its time on the path; negative while it waits to enter.
    int gun_clock = 0;
    int hit_points = kind().hit_points;
    bool is_wave_whole = true;  ///< None of its wave has got away.
    std::optional<Prize> cargo;
    int ticks_since_hit = 1000;
    shooter::Body body{kind().shape, place()};
    Vec2 velocity;

    void fly(const Battle& battle);

    [[nodiscard]] const RaiderKind& kind() const { return kind_of(formation->type); }
    [[nodiscard]] Box bounds() const { return Box::around(body.at, {kind().size, kind().size}); }
    /// Alive, and far enough into the field to be seen and hit.
    [[nodiscard]] bool is_in_play() const;
    [[nodiscard]] bool has_left() const;

private:
    [[nodiscard]] Vec2 place() const;
    [[nodiscard]] bool has_flown_path() const;
    void turn(Vec2 target);
    void shoot(const Battle& battle);
};

}  // namespace arcade::plane::raid
