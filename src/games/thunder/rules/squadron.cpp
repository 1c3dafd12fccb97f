#include "games/thunder/rules/squadron.hpp"

namespace arcade::thunder {
namespace {

constexpr float entry_y = -40;
constexpr float widest_drift = 24;

// No shot comes from out of sight, from behind the ship's usual place, or from too close to dodge.
constexpr Box firing_zone{0, 20, field_box.width, 540};
constexpr float point_blank = 110;

void follow_path(Enemy& enemy) {
    const Wave& wave = *enemy.wave;
    const float mirror = enemy.entry.x > field_box.centre().x + widest_drift ? -1.F : 1.F;
    const Vec2 place = shooter::place_on(wave.path, ++enemy.age);
    const float scrolled = enemy.flies() ? 0 : scroll_speed * static_cast<float>(enemy.age);
    const Vec2 next = enemy.entry + Vec2{place.x * mirror, place.y + scrolled};
    enemy.velocity = next - enemy.body.at;
    enemy.body.at = next;
    if (enemy.kind().movement != Movement::hover) enemy.body.angle = angle_of(enemy.velocity) - downward;
}

bool is_in_range(const Enemy& enemy, Vec2 target) {
    return firing_zone.contains(enemy.body.at) && length(target - enemy.body.at) > point_blank;
}

}  // namespace

void fire_parting_shot(const Enemy& enemy, const Battle& battle) {
    if (enemy.kind().attack && is_in_range(enemy, battle.target))
        attacks::parting_shot({battle, enemy.body.at});
}

Squadron::Squadron(std::uint64_t seed) : seed_(seed), random_(seed, Stream::spawning) {
    enemies_.reserve(64);
}

void Squadron::spawn(std::span<const Wave> waves, int tick, bool stay_away) {
    for (const Wave& wave : waves) {
        for (int member = 0; member < wave.count; ++member) {
            if (wave.tick + member * wave.gap != tick) continue;
            const int delay = 10 + random_.below(45);
            if (stay_away) continue;
            const EnemyKind& kind = kind_of(wave.type);
            // A whole wave drifts alike, so that it keeps its formation.
            Random of_wave(seed_ + scrambled(static_cast<std::uint64_t>(wave.tick)));
            const float drift =
                kind.movement == Movement::surface ? 0 : of_wave.between(-widest_drift, widest_drift);
            const Vec2 entry{wave.x + drift + wave.step_x * static_cast<float>(member), entry_y};
            enemies_.push_back({.wave = &wave,
                                .body = {kind.shape, entry},
                                .entry = entry,
                                .hit_points = kind.hit_points,
                                .gun_clock = -delay});
        }
    }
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
        if (!attack || enemy.hit_points <= 0 || !firing_zone.contains(enemy.body.at)) continue;
        const int tick = enemy.gun_clock++;
        if (tick >= 0 && is_in_range(enemy, battle.target)) attack({battle, enemy.body.at, tick});
    }
}

}  // namespace arcade::thunder
