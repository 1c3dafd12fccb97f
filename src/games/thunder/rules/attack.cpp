// What the ship does to the enemy.
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {
namespace {

constexpr float seeker_speed = 12;
constexpr float seeker_agility = 0.1F;

/// Where the shot began its last step.
Circle start_of(const Shot& shot) {
    return {shot.between_ticks(0), radius_of(shot)};
}

std::optional<Vec2> impact_on(const shooter::Body& body, const Shot& shot) {
    const auto time = body.first_contact(start_of(shot), shot.velocity);
    return time ? std::optional(shot.between_ticks(*time)) : std::nullopt;
}

}  // namespace

void Campaign::guide_seekers() {
    ship_shots_.update([this](Shot& shot) {
        if (shot.kind != ShotKind::seeker) return false;
        Vec2 nearest{0, -field_box.height};
        const auto consider = [&](Vec2 target) {
            const Vec2 offset = target - shot.at;
            if (offset.y < 0 && field_box.contains(target) && length(offset) < length(nearest))
                nearest = offset;
        };
        for (const Enemy& enemy : enemies()) consider(enemy.body.at);
        if (boss_ && boss_->is_fighting()) consider(boss_->body().at);
        shot.velocity = mix(shot.velocity, normalized(nearest) * seeker_speed, seeker_agility);
        return false;
    });
}

void Campaign::land_ship_shots() {
    targets_.clear();
    for (std::size_t index = 0; index < enemies().size(); ++index) {
        targets_.insert(index, enemies()[index].body.reach().bounds());
    }
    ship_shots_.update([this](const Shot& shot) { return strikes_enemy(shot) || strikes_boss(shot); });
}

bool Campaign::strikes_enemy(const Shot& shot) {
    const Box start = start_of(shot).bounds();
    for (const std::size_t index : targets_.query(united(start, start.moved(shot.velocity)))) {
        Enemy& enemy = squadron_.all()[index];
        const auto impact = impact_on(enemy.body, shot);
        if (!impact || enemy.hit_points <= 0) continue;
        events_.emplace_back(EnemyHit{*impact});
        damage_enemy(enemy, damage_of(shot));
        if (enemy.hit_points > 0 || !row_of(shot_specs, shot.kind).pierces) return true;
    }
    return false;
}

bool Campaign::strikes_boss(const Shot& shot) {
    if (!boss_) return false;
    Boss& boss = *boss_;
    const auto impact = impact_on(boss.body(), shot);
    if (!impact) return false;
    events_.push_back(boss.is_fighting() ? Event{EnemyHit{*impact}} : Event{ShotBlocked{*impact}});
    if (!boss.suffer(shot.kind == ShotKind::lance ? lance_damage_to_boss : damage_of(shot), events_))
        return true;
    clear_shots_within(length(field()));
    if (boss.state() == Boss::State::wrecked) {
        count_kill(boss.kind().score);
        ++record_.bosses;
        if (boss.kind().cargo) drop(boss.kind().cargo, boss.body().at);
    }
    return true;
}

void Campaign::damage_enemy(Enemy& enemy, int damage) {
    enemy.hit_points -= damage;
    enemy.age_when_hit = enemy.age;
    if (enemy.hit_points > 0) return;
    count_kill(enemy.kind().score);
    fire_parting_shot(enemy, battle());
    if (enemy.wave->cargo || !enemy.flies()) drop(enemy.wave->cargo, enemy.body.at);
    events_.emplace_back(EnemyDown{enemy.body.at, enemy.wave->type});
}

void Campaign::count_kill(Score score) {
    score_ += score;
    ++tally_.kills;
    ++record_.kills;
}

}  // namespace arcade::thunder
