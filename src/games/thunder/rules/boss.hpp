#pragma once

#include "games/thunder/rules/gun.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// A boss or mid-boss, from its warning to its wreck.
class Boss {
public:
    enum class State : std::uint8_t { arriving, announcing, attacking, reeling, withdrawing, wrecked, gone };

    static constexpr int arrival_ticks = 210;
    static constexpr int announcement_ticks = 70;
    static constexpr int wreck_ticks = 130;

    explicit Boss(const BossKind& kind);

    void tick(const Battle& battle);

    /// Damage never carries over into the next phase. Returns whether it ended one.
    bool take(int damage, Events& events);

    [[nodiscard]] const BossKind& kind() const { return *kind_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] int ticks_in_state() const { return ticks_in_state_; }
    [[nodiscard]] int ticks_since_hit() const { return ticks_since_hit_; }
    [[nodiscard]] bool is_fighting() const {
        return state_ == State::announcing || state_ == State::attacking;
    }
    [[nodiscard]] const shooter::Body& body() const { return body_; }
    [[nodiscard]] Vec2 velocity() const { return velocity_; }
    [[nodiscard]] std::size_t phase() const { return phase_; }  ///< From 0.
    [[nodiscard]] int hit_points() const;                       ///< Of all phases.
    [[nodiscard]] int full_hit_points() const { return hit_points_from(0); }

    /// The one being announced or made.
    [[nodiscard]] const Move& move() const;

    /// The muzzles of the beams that are announced or lit.
    [[nodiscard]] std::span<const Vec2> beam_muzzles() const;
    [[nodiscard]] Box beam_from(Vec2 muzzle) const;

private:
    void enter(State state);
    void announce(Events& events);
    void attack(const Battle& battle);
    void fly();
    [[nodiscard]] int hit_points_from(std::size_t phase) const;

    const BossKind* kind_;
    shooter::Body body_;
    Vec2 velocity_;
    State state_ = State::arriving;
    int age_ = 0;
    int ticks_in_state_ = 0;
    int ticks_since_hit_ = ticks_per_second;
    float sway_clock_ = 0;
    std::size_t phase_ = 0;
    std::size_t moves_made_ = 0;
    int phase_hit_points_;
};

}  // namespace arcade::thunder
