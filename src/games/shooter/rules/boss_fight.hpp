#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace arcade::shooter {

enum class BossState : std::uint8_t { arriving, announcing, attacking, reeling, withdrawing, wrecked, gone };

/// How many ticks a boss spends in each state but `attacking`.
struct BossTiming {
    int arrival = 210;
    int announcement = 70;
    int reeling = 70;
    int leaving = 130;  ///< Wrecked or withdrawing.
};

/// The course of a boss's fight: it arrives, announces and makes each of a phase's moves in turn, reels
/// between phases, and leaves. A `Phase` has `hit_points` and a span of `moves`, each with a `duration`.
template <class Phase>
class BossFight {
public:
    /// `toughness` multiplies the hit points of every phase.
    explicit BossFight(std::span<const Phase> phases, BossTiming timing = {}, int toughness = 1)
        : phases_(phases), timing_(timing), toughness_(toughness), phase_hit_points_(hit_points_of(0)) {}

    /// Returns whether the tick began a new state.
    bool advance() {
        ++ticks_since_hit_;
        if (++ticks_in_state_ < state_length() || state_ == BossState::gone) return false;
        if (state_ == BossState::attacking) ++moves_made_;
        enter(next_state());
        return true;
    }

    /// Only a fighting boss is hurt, and damage never carries over into the next phase. Returns whether it
    /// ended one.
    bool take(int damage) {
        if (!is_fighting()) return false;
        ticks_since_hit_ = 0;
        phase_hit_points_ = std::max(0, phase_hit_points_ - damage);
        if (phase_hit_points_ > 0) return false;
        const bool was_last = phase_ + 1 == phases_.size();
        if (!was_last) phase_hit_points_ = hit_points_of(++phase_);
        moves_made_ = 0;
        enter(was_last ? BossState::wrecked : BossState::reeling);
        return true;
    }

    void withdraw() { enter(BossState::withdrawing); }

    [[nodiscard]] BossState state() const { return state_; }
    [[nodiscard]] int ticks_in_state() const { return ticks_in_state_; }
    [[nodiscard]] int ticks_since_hit() const { return ticks_since_hit_; }
    [[nodiscard]] bool is_fighting() const {
        return state_ == BossState::announcing || state_ == BossState::attacking;
    }
    [[nodiscard]] const BossTiming& timing() const { return timing_; }
    [[nodiscard]] std::size_t phase() const { return phase_; }  ///< From 0.
    [[nodiscard]] std::size_t phase_count() const { return phases_.size(); }

    /// The one being announced or made.
    [[nodiscard]] const auto& move() const {
        const auto& moves = phases_[phase_].moves;
        return moves[moves_made_ % moves.size()];
    }

    /// Of all phases.
    [[nodiscard]] int hit_points() const { return phase_hit_points_ + hit_points_from(phase_ + 1); }
    /// The share of all that is left now, and as `phase` begins.
    [[nodiscard]] float health() const { return share_of(hit_points()); }
    [[nodiscard]] float health_at(std::size_t phase) const { return share_of(hit_points_from(phase)); }
    /// While it announces a move, the share of that time that has passed.
    [[nodiscard]] float charge() const {
        return static_cast<float>(ticks_in_state_) / static_cast<float>(timing_.announcement);
    }

    void serialize(auto& archive) {
        archive(phase_hit_points_, state_, ticks_in_state_, ticks_since_hit_, phase_, moves_made_);
    }

private:
    [[nodiscard]] float share_of(int left) const {
        return static_cast<float>(left) / static_cast<float>(hit_points_from(0));
    }

    [[nodiscard]] int hit_points_from(std::size_t phase) const {
        int sum = 0;
        for (; phase < phases_.size(); ++phase) sum += hit_points_of(phase);
        return sum;
    }

    [[nodiscard]] int hit_points_of(std::size_t phase) const {
        return phases_[phase].hit_points * toughness_;
    }

    [[nodiscard]] int state_length() const {
        switch (state_) {
            case BossState::arriving: return timing_.arrival;
            case BossState::announcing: return timing_.announcement;
            case BossState::attacking: return move().duration;
            case BossState::reeling: return timing_.reeling;
            default: return timing_.leaving;
        }
    }

    [[nodiscard]] BossState next_state() const {
        if (state_ == BossState::withdrawing || state_ == BossState::wrecked) return BossState::gone;
        return state_ == BossState::announcing ? BossState::attacking : BossState::announcing;
    }

    void enter(BossState state) {
        state_ = state;
        ticks_in_state_ = 0;
    }

    std::span<const Phase> phases_;
    BossTiming timing_;
    int toughness_;
    int phase_hit_points_;
    BossState state_ = BossState::arriving;
    int ticks_in_state_ = 0;
    int ticks_since_hit_ = 1000;
    std::size_t phase_ = 0;
    std::size_t moves_made_ = 0;
};

}  // namespace arcade::shooter
