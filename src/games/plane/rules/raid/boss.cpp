#include "games/plane/rules/raid/boss.hpp"

#include "games/plane/rules/raid/bosses/bosses.hpp"

namespace arcade::plane::raid {
namespace {

constexpr std::array all_bosses{bosses::albatross, bosses::leviathan, bosses::manta};
constexpr shooter::BossTiming boss_timing{.arrival = 170, .announcement = 55, .reeling = 50, .leaving = 140};
constexpr shooter::BossCourse boss_course{
    .station = {field_size.x / 2, 180}, .arrival_speed = 3, .top_speed = 3, .sinking_speed = 0.6F};
constexpr Vec2 entry{boss_course.station.x, -170};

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
    : BossFight(all_bosses.at(index).phases, boss_timing, round),
      index_(index),
      body_{kind().shape, entry},
      flight_(boss_course) {}

void Boss::tick(const Battle& battle) {
    if (++age_ >= patience && is_fighting()) withdraw();
    if (advance() && state() == BossState::announcing) battle.events.emplace_back(AttackAnnounced{});
    body_.at = flight_.advance(body_.at, state(),
                               {.sway = {kind().phases[phase()].sway, 16},
                                .pace = 0.014F,
                                .holds_still = !strafing_muzzles().empty()});
    if (state() != BossState::attacking) return;
    for (const Vec2 muzzle : move().muzzles) {
        move().attack(
            {{body_.at + muzzle, battle.target, ticks_in_state(), shooter::side_of(muzzle)}, battle});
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

}  // namespace arcade::plane::raid
