#include "games/thunder/rules/squadron.hpp"

#include "arcade/core/random.hpp"

namespace arcade::thunder {
namespace {

constexpr float entry_y = -40;
constexpr float widest_drift = 24;

// No shot comes from out of sight, from behind the ship's usual place, or from too close to dodge.
constexpr Box firing_zone{0, 20, field_box.width, 540};
constexpr float point_blank = 110;

Vec2 place_of(const Enemy& enemy) {
    const float mirror = enemy.entry.x > field_box.centre().x + widest_drift ? -1.F : 1.F;
    const Vec2 place = shooter::place_on(enemy.wave->path, enemy.age);
    const float scrolled = enemy.flies() ? 0 : scroll_speed * static_cast<float>(enemy.age);
    return enemy.entry + Vec2{place.x * mirror, place.y + scrolled};
}

void follow_path(Enemy& enemy) {
    ++enemy.age;
    const Vec2 next = place_of(enemy);
    enemy.velocity = next - enemy.at;
    enemy.at = next;
    if (enemy.kind().movement == Movement::tumble) {
        enemy.angle += enemy.velocity.x < 0 ? -0.04F : 0.04F;
    } else if (enemy.kind().movement != Movement::hover) {
        enemy.angle = angle_of(enemy.velocity) - downward;
    }
}

bool is_in_range(const Enemy& enemy, Vec2 target) {
    return firing_zone.contains(enemy.at) && length(target - enemy.at) > point_blank;
}

}  // namespace

void fire_parting_shot(const Enemy& enemy, const Battle& battle) {
    const Attack attack = enemy.kind().parting_shot;
    if (attack && is_in_range(enemy, battle.target)) attack({battle, enemy.at});
}

Squadron::Squadron(std::uint64_t seed) : seed_(seed) {
    enemies_.reserve(most_enemies);
}

void Squadron::restart(int armour) {
    armour_ = armour;
    enemies_.clear();
}

void Squadron::spawn(std::span<const Wave> waves, int tick) {
    for (const Wave& wave : waves) {
        for (int member = 0; member < wave.count; ++member) {
            if (wave.tick + member * wave.gap == tick) enemies_.push_back(recruit(wave, member));
        }
    }
}

Enemy Squadron::recruit(const Wave& wave, int member) const {
    const EnemyKind& kind = kind_of(wave.type);
    const std::uint64_t wave_seed = seed_ + scrambled(static_cast<std::uint64_t>(wave.tick));
    // A whole wave drifts alike, so that it keeps its formation.
    const float drift =
        kind.movement == Movement::surface ? 0 : Random(wave_seed).between(-widest_drift, widest_drift);
    Enemy enemy{.wave = &wave,
                .entry = {wave.x + drift + wave.step_x * static_cast<float>(member), entry_y},
                .hit_points = kind.hit_points * armour_ / 100,
                .gun_clock = -10 - Random(wave_seed + 1 + static_cast<std::uint64_t>(member)).below(45)};
    enemy.at = place_of(enemy);
    return enemy;
}

void Squadron::advance() {
    std::erase_if(enemies_, [](const Enemy& enemy) {
        return enemy.hit_points <= 0 || enemy.age >= enemy.wave->path.back().tick;
    });
    for (Enemy& enemy : enemies_) follow_path(enemy);
}

void Squadron::fire(const Battle& battle) {
    for (Enemy& enemy : enemies_) {
        const Attack attack = enemy.kind().attack;
        if (!attack || enemy.hit_points <= 0 || !firing_zone.contains(enemy.at)) continue;
        const int tick = enemy.gun_clock++;
        if (tick >= 0 && is_in_range(enemy, battle.target)) attack({battle, enemy.at, tick});
    }
}

}  // namespace arcade::thunder
