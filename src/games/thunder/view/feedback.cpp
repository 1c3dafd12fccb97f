#include "games/thunder/view/feedback.hpp"

#include "arcade/core/overloaded.hpp"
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
    if (rules_.act() == Act::briefing) ground_ = bare_ground;
    ground_.tick();
    air_.tick();
    banner_.tick();
    for (const Event& event : rules_.events()) {
        if (const auto cue = cue_for(event, rules_.ship())) cues.push_back(*cue);
        answer(event, cues);
    }
    if (rules_.outcome() != Outcome::undecided) return;
    if (const std::optional<Boss>& boss = rules_.boss()) burn(*boss, cues);
    trail_smoke();
    count_out_tally(cues);
}

void Feedback::answer(const Event& event, sound::Cues& cues) {
    const Vec2 ship = rules_.ship().at();
    std::visit(Overloaded{[&](ShipHurt) {
                              shooter::explode_silently(air_, ship, shooter::Blast::small);
                              air_.shake(8);
                          },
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
                                  blow_apart(boss->body().at, look_of_boss(boss->kind().id).size.x, cues);
                          },
                          [](const auto&) {}},
               event);
}

void Feedback::enemy_down(const EnemyDown& down, sound::Cues& cues) {
    const EnemyKind& kind = kind_of(down.type);
    const EnemyLook& look = look_of(down.type);
    shooter::explode(air_, cues, down.at, look.blast);
    // Darts fall in strings, and their numbers would pile up.
    if (down.type != EnemyType::dart) {
        air_.float_text(lang::number(kind.score), down.at, gfx::white,
                        look.blast == shooter::Blast::large ? 28 : 18);
    }
    if (kind.movement == Movement::surface) ground_.burst(look.floats ? ripples : crater, down.at);
}

void Feedback::collected(const Collected& pickup, sound::Cues& cues) {
    shooter::pickup_sparkle(air_, pickup.at, pickup.item ? row_of(item_looks, *pickup.item).color : gold);
    if (pickup.item) {
        cues.push_back({"shooter/pickup", Priority::vital, 12});
        return;
    }
    air_.float_text(lang::number(Campaign::medal_score), pickup.at, gold, 18);
    cues.push_back({"shooter/pickup", Priority::normal, rules_.tally().medals % 8});
}

void Feedback::item_used(Item item, sound::Cues& cues) {
    const ItemLook& look = row_of(item_looks, item);
    air_.burst(shock_wave(look.color, item == Item::shield ? shield_clearing_radius : 80),
               rules_.ship().at());
    cues.push_back({look.sound, Priority::vital});
}

/// A boss smokes more with each phase, and blasts run over it as one breaks.
void Feedback::burn(const Boss& boss, sound::Cues& cues) {
    const Vec2 centre = boss.body().at;
    const Vec2 size = look_of_boss(boss.form()).size;
    const auto somewhere = [&] {
        const float x = air_.random().between(-0.42F, 0.42F);
        return centre + Vec2{x * size.x, air_.random().between(-0.3F, 0.2F) * size.y};
    };
    const int ticks = boss.ticks_in_state();
    if (boss.state() == Boss::State::arriving && ticks == boss.timing().arrival - 40 &&
        rules_.resume_revision() > 0) {
        banner_.show("thunder.checkpoint", mint);
        cues.push_back({"thunder/checkpoint"});
    }
    const bool is_wrecked = boss.state() == Boss::State::wrecked;
    if (boss.phase() > 0 && ticks % (boss.phase() == 1 ? 8 : 4) == 0) {
        shooter::smoke_puff(air_, somewhere(), {0, -0.8F}, gfx::rgb(0x4a4458).with_alpha(0.8F), 34);
    }
    if ((is_wrecked || (boss.state() == Boss::State::reeling && ticks < 40)) && ticks % 9 == 0) {
        shooter::explode(air_, cues, somewhere(), shooter::Blast::medium);
    }
    if (!is_wrecked || ticks != boss.timing().leaving - 6) return;
    blow_apart(centre, size.x, cues);
    air_.float_text(lang::number(boss.kind().score), centre, gold, 44);
}

void Feedback::blow_apart(Vec2 centre, float width, sound::Cues& cues) {
    for (const float x : {-0.4F, -0.24F, -0.08F, 0.08F, 0.24F, 0.4F})
        shooter::explode(air_, cues, centre + Vec2{x * width, 0}, shooter::Blast::large);
    air_.burst(shock_wave(gold, 420), centre);
    air_.shake(16);
}

void Feedback::trail_smoke() {
    if (rules_.stage_ticks() % 4 != 0 || rules_.ship().health() > rules_.ship().model().full_health / 3)
        return;
    shooter::smoke_puff(air_, rules_.ship().at() + Vec2{10, 20}, {0, 2.5F},
                        gfx::rgb(0x4a4458).with_alpha(0.8F));
}

void Feedback::count_out_tally(sound::Cues& cues) const {
    const int open_for = rules_.act_ticks() - tally_opens;
    const int line = open_for / tally_line_gap;
    if (rules_.act() != Act::tally || open_for < 0 || open_for % tally_line_gap != 0 || line > tally_lines)
        return;
    cues.push_back(line == 0 ? sound::Cue{"thunder/stage-clear", Priority::vital}
                             : sound::Cue{"thunder/tally", Priority::normal, 2 * line});
}

}  // namespace arcade::thunder
