#include "games/thunder/rules/boss.hpp"

namespace arcade::thunder {
namespace {

using shooter::side_of;

constexpr shooter::BossCourse boss_course{.station = {field_box.width / 2, 175},
                                          .arrival_speed = 2.8F,
                                          .top_speed = 4.5F,
                                          .sinking_speed = scroll_speed / 2};
constexpr Vec2 boss_entry{boss_course.station.x, -260};

}  // namespace

Boss::Boss(const BossKind& kind, std::uint64_t seed)
    : BossFight(kind.phases),
      kind_(&kind),
      random_(seed),
      form_(kind.id),
      body_{kind.shape, boss_entry},
      flight_(boss_course, random_.chance(0.5F) ? half_turn : 0) {}

void Boss::tick(const Battle& battle) {
    ++age_;
    const BossPhase& now = kind_->phases[phase()];
    body_.at = flight_.advance(body_.at, state(),
                               {.sway = now.sway, .pace = now.pace, .holds_still = !beam_muzzles().empty()});
    if (is_fighting() && kind_->patience && age_ >= *kind_->patience) withdraw();
    const bool is_new = advance();
    if (is_new && state() == State::announcing) {
        twist_ = random_.between(0, full_turn);
        battle.events.emplace_back(AttackAnnounced{});
    }
    if (state() != State::attacking) return;
    if (is_new && move().beams) battle.events.emplace_back(BeamLit{});
    for (const Vec2 muzzle : move().muzzles)
        move().attack({battle, body_.at + muzzle, ticks_in_state(), side_of(muzzle), twist_});
}

bool Boss::suffer(int damage, Events& events) {
    if (!take(damage)) return false;
    if (state() == State::wrecked) {
        events.emplace_back(BossDown{});
        return true;
    }
    events.emplace_back(PhaseBroken{});
    if (const BossForm* form = kind_->phases[phase()].form) {
        form_ = form->id;
        body_.shape = form->shape;
        events.emplace_back(HullShed{});
    }
    return true;
}

std::span<const Vec2> Boss::beam_muzzles() const {
    return is_fighting() && move().beams ? move().muzzles : std::span<const Vec2>{};
}

Beam Boss::beam_from(Vec2 muzzle) const {
    const float time = state() == State::attacking ? static_cast<float>(ticks_in_state()) : 0;
    const auto heading_at = [&](float when) { return downward + move().beams(when, side_of(muzzle)); };
    return {body_.at + muzzle, beam_width, heading_at(time),
            heading_at(time) - heading_at(std::max(0.F, time - 1))};
}

}  // namespace arcade::thunder
