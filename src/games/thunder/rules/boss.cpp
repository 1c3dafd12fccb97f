#include "games/thunder/rules/boss.hpp"

namespace arcade::thunder {
namespace {

constexpr Vec2 boss_station{field_box.width / 2, 175};
constexpr Vec2 boss_entry{boss_station.x, -260};
constexpr int reeling_ticks = 70;

}  // namespace

Boss::Boss(const BossKind& kind)
    : kind_(&kind), body_{kind.shape, boss_entry}, phase_hit_points_(kind.phases.front().hit_points) {}

void Boss::tick(const Battle& battle) {
    ++age_;
    ++ticks_in_state_;
    ++ticks_since_hit_;
    fly();
    if (is_fighting() && kind_->patience && age_ >= *kind_->patience) enter(State::withdrawing);
    const auto lasted = [this](int ticks) { return ticks_in_state_ >= ticks; };
    switch (state_) {
        case State::arriving:
        case State::reeling:
            if (lasted(state_ == State::arriving ? arrival_ticks : reeling_ticks)) announce(battle.events);
            break;
        case State::announcing:
            if (!lasted(announcement_ticks)) break;
            enter(State::attacking);
            if (move().has_beams) battle.events.emplace_back(BeamLit{});
            [[fallthrough]];
        case State::attacking: attack(battle); break;
        case State::withdrawing:
        case State::wrecked:
            if (lasted(wreck_ticks)) enter(State::gone);
            break;
        case State::gone: break;
    }
}

bool Boss::take(int damage, Events& events) {
    if (!is_fighting()) return false;
    ticks_since_hit_ = 0;
    phase_hit_points_ = std::max(0, phase_hit_points_ - damage);
    if (phase_hit_points_ > 0) return false;
    if (phase_ + 1 == kind_->phases.size()) {
        enter(State::wrecked);
        events.emplace_back(BossDown{});
        return true;
    }
    phase_hit_points_ = kind_->phases[++phase_].hit_points;
    moves_made_ = 0;
    enter(State::reeling);
    events.emplace_back(PhaseBroken{});
    return true;
}

int Boss::hit_points() const {
    return phase_hit_points_ + hit_points_from(phase_ + 1);
}

const Move& Boss::move() const {
    const std::span<const Move> moves = kind_->phases[phase_].moves;
    return moves[moves_made_ % moves.size()];
}

std::span<const Vec2> Boss::beam_muzzles() const {
    return is_fighting() && move().has_beams ? move().muzzles : std::span<const Vec2>{};
}

Box Boss::beam_from(Vec2 muzzle) const {
    const Vec2 from = body_.at + muzzle;
    return {from.x - beam_width / 2, from.y, beam_width, field_box.height};
}

void Boss::enter(State state) {
    state_ = state;
    ticks_in_state_ = 0;
}

void Boss::announce(Events& events) {
    enter(State::announcing);
    events.emplace_back(AttackAnnounced{});
}

void Boss::attack(const Battle& battle) {
    if (ticks_in_state_ >= move().duration) {
        ++moves_made_;
        announce(battle.events);
        return;
    }
    for (const Vec2 muzzle : move().muzzles) {
        move().attack({battle, body_.at + muzzle, ticks_in_state_, muzzle.x < 0 ? -1.F : 1.F});
    }
}

void Boss::fly() {
    if (state_ == State::wrecked) {
        velocity_ = {0, scroll_speed / 2};
    } else if (state_ == State::withdrawing) {
        velocity_ = {0, velocity_.y - 0.05F};
    } else if (!beam_muzzles().empty()) {
        velocity_ = {};
    } else {
        if (state_ != State::arriving) sway_clock_ += 0.012F;
        const Vec2 sway = kind_->phases[phase_].sway;
        const Vec2 goal = boss_station + Vec2{sway.x * sine(sway_clock_), sway.y * sine(2 * sway_clock_)};
        velocity_ = limited((goal - body_.at) * 0.04F, 2.8F);
    }
    body_.at += velocity_;
}

int Boss::hit_points_from(std::size_t phase) const {
    int sum = 0;
    for (const BossPhase& later : kind_->phases.subspan(phase)) sum += later.hit_points;
    return sum;
}

}  // namespace arcade::thunder
