#include "games/plane/rules/raid/boss.hpp"

#include "games/plane/rules/raid/bosses/bosses.hpp"

namespace arcade::plane::raid {
namespace {

constexpr std::array all_bosses{bosses::albatross, bosses::leviathan, bosses::manta};
constexpr shooter::BossTiming boss_timing{.arrival = 170, .announcement = 55, .reeling = 50, .leaving = 140};
constexpr Vec2 station{field_size.x / 2, 180};
constexpr Vec2 entry{station.x, -170};

std::size_t bosses_before(int level) {
    return static_cast<std::size_t>(level / levels_per_boss - 1);
}

}  // namespace

std::span<const BossKind> boss_kinds() {
    return all_bosses;
}

Boss::Boss(int level)
    : Boss(bosses_before(level) % all_bosses.size(),
           static_cast<int>(bosses_before(level) / all_bosses.size()) + 1) {}

Boss::Boss(std::size_t index, int round)
    : BossFight(all_bosses.at(index).phases, boss_timing, round), index_(index), body_{kind().shape, entry} {}

void Boss::tick(const Battle& battle) {
    if (++age_ >= patience && is_fighting()) withdraw();
    if (advance() && state() == BossState::announcing) battle.events.emplace_back(AttackAnnounced{});
    fly();
    if (state() != BossState::attacking) return;
    for (const Vec2 muzzle : move().muzzles) {
        move().attack(
            {{body_.at + muzzle, battle.target, ticks_in_state(), muzzle.x < 0 ? -1.F : 1.F}, battle});
    }
}

bool Boss::absorb(int damage) {
    if (!is_fighting()) return false;
    const int lost = (dents_ + damage) / armour;
    dents_ = (dents_ + damage) % armour;
    return take(lost);
}

std::span<const Vec2> Boss::strafing_muzzles() const {
    return is_fighting() && move().strafes ? move().muzzles : std::span<const Vec2>{};
}

Box Boss::lane_below(Vec2 muzzle) const {
    const Vec2 from = body_.at + muzzle;
    return {from.x - lane_width / 2, from.y, lane_width, field_size.y};
}

void Boss::fly() {
    if (state() == BossState::wrecked) {
        velocity_ = {0, 0.6F};
    } else if (state() == BossState::withdrawing) {
        velocity_ = {0, velocity_.y - 0.05F};
    } else if (!strafing_muzzles().empty()) {
        velocity_ = {};
    } else {
        if (state() != BossState::arriving) sway_clock_ += 0.014F;
        const Vec2 goal =
            station + Vec2{kind().phases[phase()].sway * sine(sway_clock_), 16 * sine(2 * sway_clock_)};
        velocity_ = limited((goal - body_.at) * 0.04F, 3);
    }
    body_.at += velocity_;
}

}  // namespace arcade::plane::raid
