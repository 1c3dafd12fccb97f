#include "games/plane/rules/classic.hpp"

#include "arcade/core/collision.hpp"
#include "arcade/core/countdown.hpp"
#include "games/shooter/rules/steering.hpp"

namespace arcade::plane {
namespace {

constexpr shooter::Steering sideways_steering{
    .key_speed = key_speed,
    .pointer_speed = pointer_speed,
    .bounds = {player_start.width / 2, player_start.centre().y, field_size.x - player_start.width, 0}};

const EnemyKind& pick_kind(Random& random) {
    int roll = random.below(100);
    return *std::ranges::find_if(enemy_kinds,
                                 [&](const EnemyKind& kind) { return (roll -= kind.share) < 0; });
}

/// The guns that fire now, each as the distance from the ship's left edge to its bullet's.
std::span<const float> guns_of(const Player& player) {
    if (player.double_fire_left > 0) return double_guns;
    return single_gun;
}

}  // namespace

Classic::Classic(const RunSpec& spec, Sky start)
    : sky_(std::move(start)), spawning_(spec.seed, Stream::spawning), drops_(spec.seed, Stream::drops) {
    sky_.bullets.reserve(most_bullets);
}

void Classic::tick(const Command& command) {
    const Input& input = command.seats.front();
    events_.clear();
    if (outcome() != Outcome::undecided) return;
    ++sky_.statistics.ticks;
    steer(input);
    fly_bullets();
    work_guns(input);
    fly_enemies();
    if (outcome() != Outcome::undecided) return;
    run_down_gifts();
    fly_pickups();
    send_enemy();
}

void Classic::steer(const Input& input) {
    Input nudged = input;
    if (input.pressed.has(Action::nudge_left)) nudged.drag.x -= nudge_distance;
    if (input.pressed.has(Action::nudge_right)) nudged.drag.x += nudge_distance;
    const int held = int{input.held.has(Action::nudge_right)} - int{input.held.has(Action::nudge_left)};
    nudge_held_ = held == 0 ? 0 : nudge_held_ + 1;
    if (nudge_held_ > nudge_hold_ticks) nudged.drag.x += static_cast<float>(held) * key_speed;
    Box& box = sky_.player.box;
    box = Box::around(shooter::steered(box.centre(), nudged, sideways_steering), box.size());
}

void Classic::fly_bullets() {
    std::erase_if(sky_.bullets, [this](Box bullet) { return strikes_enemy(bullet); });
    for (Box& bullet : sky_.bullets) bullet.y -= bullet_speed;
    std::erase_if(sky_.bullets, [](Box bullet) { return bullet.bottom() <= 0; });
}

// Both are swept, since late enemies fly farther in a tick than they are long.
bool Classic::strikes_enemy(Box bullet) {
    Enemy* target = nullptr;
    std::optional<float> soonest;
    for (Enemy& enemy : sky_.enemies) {
        if (enemy.hit_points == 0 || enemy.box.bottom() <= 0) continue;
        const auto hit = sweep(bullet, {0, -bullet_speed - enemy.speed}, enemy.box);
        if (hit && (!soonest || hit->time < *soonest)) {
            target = &enemy;
            soonest = hit->time;
        }
    }
    if (target == nullptr) return false;
    target->hit_at = sky_.statistics.ticks;
    ++sky_.statistics.hits;
    if (--target->hit_points > 0) {
        events_.emplace_back(Wounded{{bullet.centre().x, target->box.bottom()}});
    } else {
        shoot_down(*target);
    }
    return true;
}

void Classic::shoot_down(const Enemy& enemy) {
    const int level_before = level();
    ++sky_.statistics.kills;
    sky_.score += kind_of(enemy.type).score;
    events_.emplace_back(ShotDown{enemy});
    if (level() > level_before) events_.emplace_back(LevelReached{});
    if (drops_.chance(drop_chance)) {
        sky_.pickups.push_back(
            {static_cast<Gift>(drops_.below(gift_count)), Box::around(enemy.box.centre(), pickup_size)});
    }
}

void Classic::work_guns(const Input& input) {
    trigger_.tick(input);
    if (!trigger_.is_due() || sky_.bullets.size() >= most_bullets) return;

    const Box ship = sky_.player.box;
    const auto guns = guns_of(sky_.player);
    for (const float gun : guns.first(std::min(guns.size(), most_bullets - sky_.bullets.size()))) {
        sky_.bullets.push_back({ship.x + gun, ship.y, bullet_size.x, bullet_size.y});
        ++sky_.statistics.bullets_fired;
    }
    events_.emplace_back(Fired{guns.size() > 1});
    trigger_.reload(reload_ticks);
}

void Classic::fly_enemies() {
    for (Enemy& enemy : sky_.enemies) {
        const bool meets_player = sweep(enemy.box, {0, enemy.speed}, sky_.player.box).has_value();
        enemy.box.y += enemy.speed;
        if (meets_player && enemy.hit_points > 0 && sky_.player.hearts > 0) ram(enemy);
    }
    std::erase_if(sky_.enemies,
                  [](const Enemy& enemy) { return enemy.hit_points == 0 || enemy.box.y >= field_size.y; });
}

void Classic::ram(Enemy& enemy) {
    const bool shielded = sky_.player.shield_left > 0;
    if (!shielded) --sky_.player.hearts;
    enemy.hit_points = 0;
    events_.emplace_back(Rammed{enemy, shielded});
}

void Classic::run_down_gifts() {
    Player& player = sky_.player;
    if (player.double_fire_left > 0) --player.double_fire_left;
    if (runs_out(player.shield_left)) events_.emplace_back(ShieldEnded{});
}

void Classic::fly_pickups() {
    for (Pickup& pickup : sky_.pickups) pickup.box.y += pickup_speed;
    std::erase_if(sky_.pickups, [this](const Pickup& pickup) {
        const bool is_caught = overlaps(pickup.box, sky_.player.box);
        if (is_caught) collect(pickup);
        return is_caught || pickup.box.y >= field_size.y;
    });
}

void Classic::collect(const Pickup& pickup) {
    Player& player = sky_.player;
    const bool is_wasted = pickup.gift == Gift::heart && player.hearts == most_hearts;
    switch (pickup.gift) {
        case Gift::heart: player.hearts = std::min(player.hearts + 1, most_hearts); break;
        case Gift::double_fire: player.double_fire_left = gift_ticks; break;
        case Gift::shield: player.shield_left = gift_ticks; break;
    }
    events_.emplace_back(Collected{pickup, is_wasted});
}

void Classic::send_enemy() {
    if (++since_enemy_ < ticks_between_enemies(level())) return;
    since_enemy_ = 0;
    const EnemyKind& kind = pick_kind(spawning_);
    const float x = spawning_.between(0, field_size.x - kind.size);
    sky_.enemies.push_back(Enemy::of(kind.type, {x, entry_y}, level()));
}

}  // namespace arcade::plane
