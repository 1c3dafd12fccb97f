// What the player does to the enemy.
#include "arcade/core/collision.hpp"
#include "games/plane/rules/raid/raid.hpp"

namespace arcade::plane::raid {

void Raid::work_guns(const Input& input) {
    const Ace& ace = air_.ace;
    const Battery& battery = ace.battery();
    trigger_.tick(input);
    air_.beam.reset();
    if (trigger_.is_pulled() && battery.beam_width > 0) shine_beam(trigger_.is_due());
    if (!trigger_.is_due()) return;

    for (int barrel = 0; barrel < battery.barrels; ++barrel) air_.shots.add(ace.shot_from(barrel));
    log_.weapons_fired.set(static_cast<std::size_t>(ace.weapon));
    events_.emplace_back(Fired{});
    trigger_.reload(battery.reload);
}

/// The beam passes through raiders, and stops at a boss.
void Raid::shine_beam(bool burns) {
    const float width = air_.ace.battery().beam_width;
    const Circle lens{air_.ace.nose(), width / 2};
    Vec2 ray{0, -lens.centre.y};
    const auto on_boss =
        air_.boss && air_.boss->is_fighting() ? air_.boss->body().first_contact(lens, ray) : std::nullopt;
    if (on_boss) ray = ray * *on_boss - Vec2{0, lens.radius};
    air_.beam = Box{lens.centre.x - lens.radius, lens.centre.y + ray.y, width, -ray.y};
    if (!burns) return;
    if (on_boss) wound_boss(1, lens.centre + ray);
    for (Raider& raider : air_.raiders) {
        if (!raider.is_in_play()) continue;
        if (const auto time = raider.body.first_contact(lens, ray))
            wound(raider, 1, lens.centre + ray * *time);
    }
}

void Raid::fly_shots() {
    air_.shots.advance();
    air_.shots.update([this](Shot& shot) {
        if (shot.kind == ShotKind::missile) guide(shot);
        return strikes(shot);
    });
}

/// Toward the nearest enemy; with none about, it flies up the field.
void Raid::guide(Shot& missile) const {
    Vec2 nearest{0, -2 * field_size.y};
    const auto consider = [&](Vec2 at) {
        if (length(at - missile.at) < length(nearest)) nearest = at - missile.at;
    };
    for (const Raider& raider : air_.raiders) {
        if (raider.is_in_play()) consider(raider.body.at);
    }
    if (air_.boss && air_.boss->is_fighting()) consider(air_.boss->body().at);
    missile.pull = limited(normalized(nearest) * missile_speed - missile.velocity, missile_agility);
}

/// Sweeps the step that `shot` has just made, and wounds the first thing in its way.
bool Raid::strikes(const Shot& shot) {
    const ShotSpec& spec = row_of(shot_specs, shot.kind);
    const Circle start{shot.between_ticks(0), spec.radius};
    const Box vicinity = start.bounds().grown(length(shot.velocity) + 24);
    Raider* target = nullptr;
    std::optional<float> soonest;
    if (air_.boss && air_.boss->is_fighting())
        soonest = air_.boss->body().first_contact(start, shot.velocity);
    for (Raider& raider : air_.raiders) {
        if (!overlaps(vicinity, raider.bounds()) || !raider.is_in_play()) continue;
        const auto time =
            raider.body.first_contact(start.moved(raider.velocity), shot.velocity - raider.velocity);
        if (!time || (soonest && *soonest <= *time)) continue;
        soonest = time;
        target = &raider;
    }
    if (!soonest) return false;
    if (target != nullptr) {
        wound(*target, spec.damage, shot.between_ticks(*soonest));
    } else {
        wound_boss(spec.damage, shot.between_ticks(*soonest));
    }
    return true;
}

void Raid::wound(Raider& raider, int damage, Vec2 at) {
    raider.ticks_since_hit = 0;
    raider.hit_points -= damage;
    if (raider.hit_points <= 0) {
        shoot_down(raider);
        return;
    }
    air_.chain.sustain();
    events_.emplace_back(Wounded{at});
}

void Raid::wound_boss(int damage, Vec2 at) {
    Boss& boss = *air_.boss;
    air_.chain.sustain();
    events_.emplace_back(Wounded{at});
    if (!boss.absorb(damage)) return;
    cancel_enemy_shots();
    if (boss.state() != BossState::wrecked) {
        events_.emplace_back(PhaseBroken{});
        return;
    }
    ++log_.bosses;
    events_.emplace_back(BossDown{award(boss.kind().score)});
    drop(Prize::heart, boss.body().at - Vec2{50, 0});
    drop(Prize::power, boss.body().at + Vec2{50, 0});
}

void Raid::shoot_down(const Raider& raider) {
    const Vec2 at = raider.body.at;
    const int multiplier_before = air_.chain.multiplier();
    ++log_.kills;
    air_.chain.extend();
    log_.longest_chain = std::max(log_.longest_chain, air_.chain.kills);
    events_.emplace_back(ShotDown{raider.formation->type, at, award(raider.kind().score)});
    if (air_.chain.multiplier() > multiplier_before) events_.emplace_back(MultiplierRose{});
    if (raider.cargo) drop(*raider.cargo, at);

    const auto flies_on = [&](const Raider& other) {
        return other.wave == raider.wave && other.hit_points > 0;
    };
    const int members = raider.formation->members();
    if (members < 3 || !raider.is_wave_whole || std::ranges::any_of(air_.raiders, flies_on)) return;
    ++log_.formations;
    events_.emplace_back(FormationWiped{at, award(formation_score * members)});
    drop(draw_prize(), at);
}

}  // namespace arcade::plane::raid
