#pragma once

#include "arcade/core/random.hpp"
#include "games/shooter/rules/beam.hpp"
#include "games/shooter/rules/boss_fight.hpp"
#include "games/shooter/rules/boss_kind.hpp"
#include "games/shooter/rules/gun.hpp"

namespace arcade::shooter {

/// What all of one game's bosses have in common. Speeds are per tick.
struct BossRules {
    BossTiming timing;
    Vec2 entry;
    Vec2 station;
    float arrival_speed = 0;
    float top_speed = 0;
    float sinking_speed = 0;  ///< Of a wreck, down the field.
    float beam_width = 0;
    int armour = 1;  ///< The damage that takes off one hit point.
};

/// A boss on the field: it flies in to its station, about it and away, and fires as its fight says.
template <class Gun>
class Boss : public BossFight<BossPhase<Gun>> {
    using Fight = BossFight<BossPhase<Gun>>;

public:
    using Fight::is_fighting, Fight::move, Fight::phase, Fight::state, Fight::ticks_in_state;

    /// `kind` and `rules` are constants. `toughness` multiplies its hit points.
    Boss(const BossKind<Gun>& kind, const BossRules& rules, std::uint64_t seed, int toughness = 1)
        : Fight(kind.phases, rules.timing, toughness),
          kind_(&kind),
          rules_(&rules),
          random_(seed),
          at_(rules.entry) {}

    void tick(const auto& battle) {
        ++age_;
        if (is_fighting() && kind_->patience && age_ >= *kind_->patience) Fight::withdraw();
        if (Fight::advance() && state() == BossState::announcing) {
            twist_ = random_.between(0, full_turn);
            battle.events.emplace_back(AttackAnnounced{});
        }
        fly();
        if (state() != BossState::attacking) return;
        for (const Vec2 muzzle : move().muzzles)
            move().attack({battle, at_ + muzzle, ticks_in_state(), side_of(muzzle), twist_});
    }

    /// Returns whether it ended a phase.
    bool suffer(int damage) {
        if (!is_fighting()) return false;
        const int lost = (dents_ + damage) / rules_->armour;
        dents_ = (dents_ + damage) % rules_->armour;
        return Fight::take(lost);
    }

    [[nodiscard]] const BossKind<Gun>& kind() const { return *kind_; }
    [[nodiscard]] BossForm form() const {
        BossForm latest{kind_->id, kind_->shape};
        for (const BossPhase<Gun>& begun : kind_->phases.first(phase() + 1)) {
            if (begun.form) latest = *begun.form;
        }
        return latest;
    }
    [[nodiscard]] Body body() const { return {form().shape, at_}; }
    [[nodiscard]] Vec2 velocity() const { return velocity_; }
    [[nodiscard]] Vec2 between_ticks(float blend) const { return at_ - velocity_ * (1 - blend); }

    /// The muzzles of the beams that are announced or firing.
    [[nodiscard]] std::span<const Vec2> beam_muzzles() const {
        return is_fighting() && move().beams ? move().muzzles : std::span<const Vec2>{};
    }
    [[nodiscard]] Beam beam_from(Vec2 muzzle) const {
        const float time = state() == BossState::attacking ? static_cast<float>(ticks_in_state()) : 0;
        const auto heading_at = [&](float when) { return downward + move().beams(when, side_of(muzzle)); };
        return {at_ + muzzle, rules_->beam_width, heading_at(time),
                heading_at(time) - heading_at(std::max(0.F, time - 1))};
    }

    void serialize(auto& archive) {
        Fight::serialize(archive);
        archive(random_, at_, velocity_, sway_clock_, twist_, age_, dents_);
    }

private:
    static float side_of(Vec2 muzzle) { return muzzle.x < 0 ? -1 : 1; }

    void fly() {
        if (state() == BossState::wrecked) {
            velocity_ = {0, rules_->sinking_speed};
        } else if (state() == BossState::withdrawing) {
            velocity_ = {0, velocity_.y - 0.05F};
        } else if (!beam_muzzles().empty()) {
            velocity_ = {};
        } else {
            const BossPhase<Gun>& now = kind_->phases[phase()];
            const bool is_arriving = state() == BossState::arriving;
            if (!is_arriving) sway_clock_ += now.pace;
            const Vec2 goal =
                rules_->station + Vec2{now.sway.x * sine(sway_clock_), now.sway.y * sine(2 * sway_clock_)};
            velocity_ =
                limited((goal - at_) * 0.04F, is_arriving ? rules_->arrival_speed : rules_->top_speed);
        }
        at_ += velocity_;
    }

    const BossKind<Gun>* kind_;
    const BossRules* rules_;
    Random random_;
    Vec2 at_;
    Vec2 velocity_;
    float sway_clock_ = random_.chance(0.5F) ? half_turn : 0;
    float twist_ = 0;
    int age_ = 0;
    int dents_ = 0;  // Damage that has not yet added up to a hit point.
};

/// For the `serialize` of rules that may have a boss. One is loaded over what `arrival()` makes from the
/// fields that were listed before it.
template <class Archive, class Gun>
void serialize_boss(Archive& archive, std::optional<Boss<Gun>>& boss, auto arrival) {
    bool is_about = boss.has_value();
    archive(is_about);
    if constexpr (Archive::is_loading::value) boss = is_about ? std::optional(arrival()) : std::nullopt;
    if (boss) boss->serialize(archive);
}

}  // namespace arcade::shooter
