// What the ship does to the enemy.
#include "games/thunder/rules/campaign.hpp"

namespace arcade::thunder {
namespace {

constexpr float seeker_speed = 12;
constexpr float seeker_agility = 0.1F;

}  // namespace

void Campaign::guide_seekers() {
    ship_shots_.update([this](Shot& shot) {
        if (shot.kind != ShotKind::seeker) return false;
        const Box ahead{0, 0, field_box.width, shot.at.y};
        shot.pull = (targets_.way_to_nearest(shot.at, ahead) * seeker_speed - shot.velocity) * seeker_agility;
        return false;
    });
}

bool Campaign::strikes(const Shot& shot) {
    while (const auto hit = targets_.first_hit({shot.at, radius_of(shot)}, shot.velocity)) {
        if (!hit->enemy) {
            strike_boss(shot, hit->at);
            return true;
        }
        Enemy& enemy = squadron_.all()[*hit->enemy];
        events_.emplace_back(EnemyHit{hit->at});
        damage_enemy(enemy, damage_of(shot));
        if (enemy.is_in_play()) return true;
        targets_.remove(hit->enemy);
        if (!row_of(shot_specs, shot.kind).pierces) return true;
    }
    return false;
}

void Campaign::strike_boss(const Shot& shot, Vec2 at) {
    Boss& boss = *boss_;
    events_.push_back(boss.is_fighting() ? Event{EnemyHit{at}} : Event{ShotBlocked{at}});
    if (!boss.suffer(shot.kind == ShotKind::lance ? lance_damage_to_boss : damage_of(shot))) return;
    clear_shots_within(length(field()));
    if (boss.state() != BossState::wrecked) {
        events_.emplace_back(PhaseBroken{});
        if (boss.kind().phases[boss.phase()].form) events_.emplace_back(HullShed{});
        return;
    }
    events_.emplace_back(BossDown{});
    count_kill(boss.kind().score);
    ++statistics_.bosses;
    if (latest_encounter().cargo) drop(latest_encounter().cargo, boss.body().at);
}

void Campaign::damage_enemy(Enemy& enemy, int damage) {
    enemy.hit_points -= damage;
    enemy.age_when_hit = enemy.age;
    if (enemy.hit_points > 0) return;
    count_kill(enemy.kind().score);
    fire_parting_shot(enemy, battle());
    if (enemy.wave->cargo || !enemy.flies()) drop(enemy.wave->cargo, enemy.at);
    events_.emplace_back(EnemyDown{enemy.at, enemy.wave->type});
}

void Campaign::count_kill(Score score) {
    score_ += score;
    ++report_.kills;
    ++statistics_.kills;
}

}  // namespace arcade::thunder
