#pragma once

#include "arcade/core/random.hpp"
#include "games/shooter/rules/boss_flight.hpp"
#include "games/thunder/rules/gun.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// A boss or mid-boss, from its warning to its wreck.
class Boss : public shooter::BossFight<BossPhase> {
public:
    using State = shooter::BossState;

    Boss(const BossKind& kind, std::uint64_t seed);

    void tick(const Battle& battle);

    /// Returns whether it ended a phase.
    bool suffer(int damage, Events& events);

    [[nodiscard]] const BossKind& kind() const { return *kind_; }
    [[nodiscard]] std::string_view form() const { return form_; }  ///< Its id, until it sheds its hull.
    [[nodiscard]] const shooter::Body& body() const { return body_; }
    [[nodiscard]] Vec2 velocity() const { return flight_.velocity(); }

    /// The muzzles of the beams that are announced or lit.
    [[nodiscard]] std::span<const Vec2> beam_muzzles() const;
    [[nodiscard]] Beam beam_from(Vec2 muzzle) const;

private:
    const BossKind* kind_;
    Random random_;
    std::string_view form_;
    shooter::Body body_;
    shooter::BossFlight flight_;
    int age_ = 0;
    float twist_ = 0;
};

}  // namespace arcade::thunder
