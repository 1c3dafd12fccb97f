#pragma once

#include "games/plane/rules/raid/gun.hpp"
#include "games/shooter/rules/boss_flight.hpp"

namespace arcade::plane::raid {

using shooter::BossState;

/// One attack in a boss's round. Its name and its muzzles are shown before it fires.
struct Move {
    std::string_view name;  ///< A phrase.
    Attack attack = nullptr;
    std::span<const Vec2> muzzles;
    int duration = 0;
    bool strafes = false;  ///< The lane below each muzzle is marked, and the boss holds still.
};

struct BossPhase {
    int hit_points = 0;
    float sway = 0;               ///< How far it roams to each side.
    std::span<const Move> moves;  ///< Repeated in order.
};

struct BossKind {
    std::string_view name;
    Vec2 size;
    shooter::HitShape shape;
    std::span<const BossPhase> phases;
    Score score = 0;
};

/// In the order met.
[[nodiscard]] std::span<const BossKind> boss_kinds();

class Boss : public shooter::BossFight<BossPhase> {
public:
    /// The damage that takes one hit point off a boss.
    static constexpr int armour = 8;
    /// It withdraws after this many ticks.
    static constexpr int patience = 60 * ticks_per_second;
    static constexpr float lane_width = 30;

    /// The boss of a level that has one. Each time that it comes back, it has its hit points once more.
    explicit Boss(int level);

    void tick(const Battle& battle);

    /// Returns whether it ended a phase.
    bool absorb(int damage);

    [[nodiscard]] std::size_t index() const { return index_; }  ///< In `boss_kinds()`.
    [[nodiscard]] const BossKind& kind() const { return boss_kinds()[index_]; }
    [[nodiscard]] const shooter::Body& body() const { return body_; }
    [[nodiscard]] Vec2 velocity() const { return flight_.velocity(); }

    /// The muzzles whose lanes are marked.
    [[nodiscard]] std::span<const Vec2> strafing_muzzles() const;
    [[nodiscard]] Box lane_below(Vec2 muzzle) const;

private:
    Boss(std::size_t index, int round);

    std::size_t index_;
    shooter::Body body_;
    shooter::BossFlight flight_;
    int age_ = 0;
    int dents_ = 0;  // Damage that has not yet added up to a hit point.
};

}  // namespace arcade::plane::raid
