#include "games/plane/rules/arcade/waves.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr int supply_tick = 200;
/// No wave sets out this shortly before a boss.
constexpr int lull_ticks = 120;

}  // namespace

void Waves::send(int level, int tick, std::vector<Enemy>& enemies) {
    if (tick == supply_tick) launch(supply_run(), level % 2 == 0 ? Prize::power : Prize::crate, enemies);
    if ((has_boss(level + 1) && tick > level_ticks - lull_ticks) || --wait_ > 0) return;
    const Formation& formation = pick(level);
    launch(formation, std::nullopt, enemies);
    wait_ = shortened(formation.room, level);
}

/// A formation that is new at this level comes first; after that, any but the last.
const Formation& Waves::pick(int level) {
    const auto known = static_cast<std::size_t>(
        std::ranges::upper_bound(formations(), level, {}, &Formation::from_level) - formations().begin());
    if (level > 1 && introduced_ < known && formations()[known - 1].from_level == level) {
        while (formations()[introduced_].from_level < level) ++introduced_;
        last_ = introduced_++;
    } else {
        last_ = (last_ + 1 + static_cast<std::size_t>(random_.below(static_cast<int>(known) - 1))) % known;
    }
    return formations()[last_];
}

void Waves::launch(const Formation& formation, std::optional<Prize> cargo, std::vector<Enemy>& enemies) {
    const float side = random_.chance(0.5F) ? 1 : -1;
    const float shift = random_.between(-formation.leeway, formation.leeway);
    const int files = formation.files();
    ++launched_;
    for (int member = 0; member < formation.members(); ++member) {
        const int rank = member / files;
        const float from_middle = static_cast<float>(rank) - static_cast<float>(formation.count - 1) / 2;
        const float behind = formation.order == Order::vee ? std::abs(from_middle) : static_cast<float>(rank);
        const Enemy enemy{.formation = &formation,
                          .wave = launched_,
                          .shift = shift + from_middle * formation.step,
                          .side = member % files == 0 ? side : -side,
                          .clock = -behind * static_cast<float>(formation.gap),
                          .gun_clock = -15 - random_.below(formation.count > 2 ? 130 : 30),
                          .cargo = cargo};
        if (enemies.size() < most_enemies) enemies.push_back(enemy);
    }
}

}  // namespace arcade::plane::arcade_mode
