// What the player does to the enemy.

#include "games/plane/rules/arcade/arcade.hpp"

namespace arcade::plane::arcade_mode {

void Arcade::work_guns(const Input& input) {
    const Player& player = sky_.player;
    const Battery& battery = player.battery();
    trigger_.tick(input);
    sky_.beam.reset();
    if (trigger_.is_pulled() && battery.beam_width > 0) shine_beam(trigger_.is_due());
    if (!trigger_.is_due()) return;

    for (int barrel = 0; barrel < battery.barrels; ++barrel) sky_.shots.add(player.shot_from(barrel));
    statistics_.weapons_fired |= 1U << static_cast<unsigned>(player.weapon);
    events_.emplace_back(Fired{});
    trigger_.reload(battery.reload);
}

/// The beam passes through enemies, and stops at a boss.
void Arcade::shine_beam(bool burns) {
    const float width = sky_.player.battery().beam_width;
    const Circle lens{sky_.player.nose(), width / 2};
    Vec2 ray{0, -lens.centre.y};
    const auto on_boss =
        sky_.boss && sky_.boss->is_fighting() ? sky_.boss->body().first_contact(lens, ray) : std::nullopt;
    if (on_boss) ray = ray * *on_boss - Vec2{0, lens.radius};
    sky_.beam = Box{lens.centre.x - lens.radius, lens.centre.y + ray.y, width, -ray.y};
    if (!burns) return;
    if (on_boss) wound_boss(1, lens.centre + ray);
    for (Enemy& enemy : sky_.enemies) {
        if (!enemy.is_in_play()) continue;
        if (const auto time = enemy.body().first_contact(lens, ray))
            wound(enemy, 1, lens.centre + ray * *time);
    }
}

void Arcade::fly_shots() {
    sky_.shots.advance();
    targets_.gather(sky_.enemies, sky_.boss && sky_.boss->is_fighting() ? &*sky_.boss : nullptr);
    sky_.shots.update([this](Shot& shot) {
        if (shot.kind == ShotKind::missile) {
            const Vec2 wanted = targets_.way_to_nearest(shot.at, field_box) * missile_speed;
            shot.pull = limited(wanted - shot.velocity, missile_agility);
        }
        return strikes(shot);
    });
}

bool Arcade::strikes(const Shot& shot) {
    const ShotSpec& spec = row_of(shot_specs, shot.kind);
    const auto hit = targets_.first_hit({shot.at, spec.radius}, shot.velocity);
    if (!hit) return false;
    if (hit->enemy) {
        Enemy& enemy = sky_.enemies[*hit->enemy];
        wound(enemy, spec.damage, hit->at);
        if (enemy.hit_points <= 0) targets_.remove(hit->enemy);
    } else {
        wound_boss(spec.damage, hit->at);
        if (!sky_.boss->is_fighting()) targets_.remove(hit->enemy);
    }
    return true;
}

void Arcade::wound(Enemy& enemy, int damage, Vec2 at) {
    enemy.ticks_since_hit = 0;
    enemy.hit_points -= damage;
    if (enemy.hit_points <= 0) {
        shoot_down(enemy);
        return;
    }
    sky_.chain.sustain();
    events_.emplace_back(Wounded{at});
}

void Arcade::wound_boss(int damage, Vec2 at) {
    Boss& boss = *sky_.boss;
    sky_.chain.sustain();
    events_.emplace_back(Wounded{at});
    if (!boss.suffer(damage)) return;
    cancel_enemy_shots();
    if (boss.state() != BossState::wrecked) {
        events_.emplace_back(PhaseBroken{});
        return;
    }
    ++statistics_.bosses;
    events_.emplace_back(BossDown{award(boss.kind().score)});
    drop(Prize::heart, boss.body().at - Vec2{50, 0});
    drop(Prize::power, boss.body().at + Vec2{50, 0});
}

void Arcade::shoot_down(const Enemy& enemy) {
    const Vec2 at = enemy.at;
    const int multiplier_before = sky_.chain.multiplier();
    ++statistics_.kills;
    sky_.chain.extend();
    statistics_.longest_chain = std::max(statistics_.longest_chain, sky_.chain.kills);
    events_.emplace_back(ShotDown{enemy.formation->type, at, award(enemy.kind().score)});
    if (sky_.chain.multiplier() > multiplier_before) events_.emplace_back(MultiplierRose{});
    if (enemy.cargo) drop(*enemy.cargo, at);

    const auto flies_on = [&](const Enemy& other) {
        return other.wave == enemy.wave && other.hit_points > 0;
    };
    const int members = enemy.formation->members();
    if (members < 3 || !enemy.is_wave_whole || std::ranges::any_of(sky_.enemies, flies_on)) return;
    ++statistics_.formations;
    events_.emplace_back(FormationWiped{at, award(formation_score * members)});
    drop(draw_prize(), at);
}

}  // namespace arcade::plane::arcade_mode
