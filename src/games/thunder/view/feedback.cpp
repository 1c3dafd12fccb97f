#include "games/thunder/view/feedback.hpp"

#include "arcade/core/overloaded.hpp"
#include "games/shooter/view/boss_damage.hpp"
#include "games/shooter/view/particle_art.hpp"
#include "games/shooter/view/sparks.hpp"
#include "games/thunder/view/captions/captions.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "games/thunder/view/event_sounds.hpp"
#include "games/thunder/view/palette.hpp"

namespace arcade::thunder {
namespace {

using sound::Priority;

const gfx::Effects bare_ground;

constexpr auto crater_art = std::to_array<std::string_view>({"thunder/parts/crater"});

constexpr gfx::Burst crater{.frames = crater_art,
                            .size = {72, 72},
                            .life = {840, 840},
                            .speed = {scroll_speed, scroll_speed},
                            .heading = downward,
                            .spread = 0,
                            .fade_from = 1};
constexpr gfx::Burst ripples{.frames = shooter::ring_frames,
                             .count = 3,
                             .size = {110, 110},
                             .color = ice,
                             .life = {40, 40},
                             .delay = {0, 24},
                             .speed = {scroll_speed, scroll_speed},
                             .heading = downward,
                             .spread = 0};
constexpr gfx::Burst graze_sparks{.frames = shooter::spark_art,
                                  .count = 3,
                                  .size = {14, 5},
                                  .color = ice,
                                  .life = {10, 16},
                                  .speed = {2, 4},
                                  .points_forward = true};

constexpr gfx::Burst twinkle(gfx::Color color, float life) {
    return {.frames = shooter::glint_art,
            .size = {26, 26},
            .color = color,
            .life = {life, life},
            .end_scale = 0.2F,
            .fade_from = 1};
}

constexpr gfx::Burst shock_wave(gfx::Color color, float radius) {
    return {.frames = shooter::spark_art,
            .count = 56,
            .size = {30, 9},
            .color = color,
            .life = {22, 22},
            .speed = {radius / 14, radius / 13},
            .drag = 0.04F,
            .points_forward = true,
            .fade_from = 0.7F};
}

}  // namespace

void Feedback::tick(sound::Cues& cues) {
    if (rules_.phase() == Phase::briefing) ground_ = bare_ground;
    ground_.tick();
    blasts_.tick();
    air_.tick();
    banner_.tick();
    note_.tick();
    for (const Event& event : rules_.events()) {
        if (const auto cue = cue_for(event, rules_.ship())) cues.push_back(*cue);
        answer(event, cues);
    }
    if (rules_.outcome() != Outcome::undecided) return;
    if (const std::optional<Boss>& boss = rules_.boss()) follow_boss(*boss, cues);
    trail_smoke();
    count_out_report(cues);
}

void Feedback::answer(const Event& event, sound::Cues& cues) {
    const Vec2 ship = rules_.ship().at();
    std::visit(Overloaded{[&](ShipHurt) { ship_hurt(); },
                          [&](ShipLost) {
                              shooter::explode_silently(air_, ship, shooter::Blast::large);
                              air_.burst(shock_wave(violet, 240), ship);
                              air_.shake(14);
                          },
                          [&](ShipUpgraded) {
                              air_.burst(shock_wave(violet, 130), ship);
                              banner_.show("thunder.upgrade", ice);
                          },
                          [&](Grazed graze) { air_.burst(graze_sparks, mix(graze.at, ship, 0.4F)); },
                          [&](ItemUsed used) { item_used(used.item, cues); },
                          [&](const Collected& got) { collected(got, cues); },
                          [&](EnemyFired fired) { air_.burst(twinkle(gfx::rgb(0xffb0c8), 6), fired.at); },
                          [&](EnemyHit hit) { shooter::hit_sparks(air_, hit.at); },
                          [&](EnemyDown down) { enemy_down(down, cues); },
                          [&](ShotBlocked blocked) { air_.burst(twinkle(ice, 8), blocked.at); },
                          [&](ShotCleared cleared) { air_.burst(twinkle(ice, 16), cleared.at); },
                          [&](BeamLit) { air_.shake(5); },
                          [&](HullShed) {
                              if (const std::optional<Boss>& boss = rules_.boss())
                                  shooter::blow_apart(
                                      air_, cues,
                                      Box::around(boss->body().at, look_of_boss(boss->kind().id).size));
                          },
                          [](const auto&) {}},
               event);
}

void Feedback::ship_hurt() {
    const Ship& ship = rules_.ship();
    shooter::explode_silently(air_, ship.at(), shooter::Blast::small);
    air_.shake(8);
    if (is_near_death(ship) && ship.stock(Item::heal) > 0) banner_.show("thunder.use-heal", mint);
}

void Feedback::enemy_down(const EnemyDown& down, sound::Cues& cues) {
    const EnemyKind& kind = kind_of(down.type);
    const EnemyLook& look = look_of(down.type);
    shooter::explode(blasts_, cues, down.at, look.blast);
    // Darts fall in strings, and their numbers would pile up.
    if (down.type != EnemyType::dart) {
        shooter::float_score(air_, field_box.size(), kind.score, down.at, gfx::white,
                             look.blast == shooter::Blast::large ? 28 : 18);
    }
    if (kind.movement == Movement::surface) ground_.burst(look.floats ? ripples : crater, down.at);
}

void Feedback::collected(const Collected& pickup, sound::Cues& cues) {
    shooter::pickup_sparkle(air_, pickup.at, pickup.item ? row_of(item_looks, *pickup.item).color : gold);
    if (pickup.item) {
        const ItemLook& look = row_of(item_looks, *pickup.item);
        note_.show(look.name, look.color, {}, 50);
        cues.push_back({"shooter/pickup", Priority::vital, 12});
        return;
    }
    shooter::float_score(air_, field_box.size(), Campaign::medal_score, pickup.at, gold, 18);
    cues.push_back({"shooter/pickup", Priority::normal, rules_.report().medals % 8});
}

void Feedback::item_used(Item item, sound::Cues& cues) {
    const ItemLook& look = row_of(item_looks, item);
    air_.burst(shock_wave(look.color, item == Item::shield ? shield_clearing_radius : 80),
               rules_.ship().at());
    cues.push_back({look.sound, Priority::vital});
}

void Feedback::follow_boss(const Boss& boss, sound::Cues& cues) {
    if (boss.state() == BossState::arriving && boss.ticks_in_state() == boss.timing().arrival - 40 &&
        rules_.setup().course == Course::campaign) {
        banner_.show("thunder.checkpoint", mint);
        cues.push_back({"thunder/checkpoint"});
    }
    if (shooter::burn(air_, cues, boss, look_of_boss(boss.form().id).size))
        shooter::float_score(air_, field_box.size(), boss.kind().score, boss.body().at, gold, 44);
}

void Feedback::trail_smoke() {
    if (rules_.stage_ticks() % 4 == 0 && is_near_death(rules_.ship()))
        shooter::smoke_puff(air_, rules_.ship().at() + Vec2{10, 20}, {0, 2.5F}, shooter::engine_smoke);
}

void Feedback::count_out_report(sound::Cues& cues) const {
    const int open_for = rules_.phase_ticks() - report_opens;
    const int line = open_for / report_line_gap;
    if (rules_.phase() != Phase::report || open_for < 0 || open_for % report_line_gap != 0 ||
        line > report_lines)
        return;
    cues.push_back(line == 0 ? sound::Cue{"thunder/stage-clear", Priority::vital}
                             : sound::Cue{"thunder/tally", Priority::normal, 2 * line});
}

}  // namespace arcade::thunder
