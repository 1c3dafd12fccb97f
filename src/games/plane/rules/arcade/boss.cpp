#include "games/plane/rules/arcade/boss.hpp"

#include "games/plane/rules/arcade/bosses/bosses.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr std::array all_bosses{bosses::albatross, bosses::leviathan, bosses::manta};
constexpr shooter::BossRules boss_rules{
    .timing = {.arrival = 170, .announcement = 55, .reeling = 50, .leaving = 140},
    .entry = {field_size.x / 2, -170},
    .station = {field_size.x / 2, 180},
    .arrival_speed = 3,
    .top_speed = 3,
    .sinking_speed = 0.6F,
    .beam_width = 30,
    .armour = 8};

}  // namespace

std::span<const BossKind> boss_kinds() {
    return all_bosses;
}

Boss boss_of(int level) {
    const auto met = static_cast<std::size_t>(level / levels_per_boss - 1);
    return {all_bosses.at(met % all_bosses.size()), boss_rules, met,
            static_cast<int>(met / all_bosses.size()) + 1};
}

}  // namespace arcade::plane::arcade_mode
