#pragma once

#include "games/plane/rules/arcade/pace.hpp"
#include "games/plane/rules/arcade/weapons.hpp"

namespace arcade::plane::arcade_mode {

enum class Prize : std::uint8_t { crate, power, heart, shield, bomb, medal };

/// How often a wiped-out formation leaves each prize, in percent.
inline constexpr auto prize_shares = std::to_array<int>({4, 6, 3, 6, 7, 74});

/// For a medal, and for a prize of which the player can hold no more.
inline constexpr Score prize_score = 500;
inline constexpr int bomb_damage = 40;

struct Pickup {
    static constexpr int ticks_per_weapon = 80;

    Prize prize = Prize::medal;
    Vec2 at;
    Vec2 velocity{0, -2};
    Weapon first_weapon = Weapon::laser;
    int age = 0;

    /// A crate offers each weapon in turn.
    [[nodiscard]] Weapon weapon() const {
        const auto turns =
            static_cast<std::size_t>(first_weapon) + static_cast<std::size_t>(age / ticks_per_weapon);
        return static_cast<Weapon>(turns % weapon_kinds.size());
    }

    /// It is tossed up, then sinks, and keeps clear of the sides.
    void drift() {
        ++age;
        velocity.y = std::min(velocity.y + 0.09F, prize == Prize::medal ? 3 : 1.7F);
        velocity.x = std::clamp(at.x, 40.F, field_size.x - 40) - at.x;
        velocity.x = std::clamp(velocity.x, -2.F, 2.F);
        at += velocity;
    }

    void serialize(auto& archive) { archive(prize, at, velocity, first_weapon, age); }
};

}  // namespace arcade::plane::arcade_mode
