#include "games/plane/view/arcade/view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/plane/view/arcade/looks.hpp"
#include "games/plane/view/scenery.hpp"
#include "games/shooter/view/captions.hpp"
#include "games/shooter/view/danger.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr int levels_per_climate = 3;

constexpr Vec2 prize_size{38, 38};
/// The sea passes this much faster than in the classic mode.
constexpr float ground_haste = 2;

int leg_at(int level) {
    return (level - 1) / levels_per_climate;
}

/// The plane gains a pair of pods with each grade.
PlayerView::State player_state_of(const Player& player) {
    static constexpr std::array<float, 5> guns{0, -14, 14, -23, 23};
    return {player.at, player.hearts, player.shield_left,
            std::span(guns).first(static_cast<std::size_t>(2 * player.grade - 1))};
}

void draw_beam(const gfx::Canvas& canvas, Box beam, int ticks) {
    constexpr int tile = 100;
    const gfx::Canvas lit = canvas.clipped(beam.grown({8, 0}));
    const Box wide = beam.grown({4, 0});
    for (int y = -(ticks * 13 % tile); static_cast<float>(y) < beam.bottom(); y += tile) {
        lit.shifted({wide.x, static_cast<float>(y)}).picture("plane/shots/beam", {0, 0, wide.width, tile});
    }
    for (const float y : {beam.y, beam.bottom()}) {
        canvas.glow({{beam.centre().x, y}, beam.width + 14}, weapon_look(Weapon::laser).crate.color);
        canvas.glow({{beam.centre().x, y}, beam.width / 2 + 10}, gfx::white);
    }
}

}  // namespace

View::View(const Arcade& rules)
    : rules_(rules),
      sky_(rules.sky()),
      stage_{.hero = PlayerView(player_state_of(sky_.player)),
             .ticks = rules.statistics().ticks,
             .boss_trail = shooter::settled_trail(sky_.boss)},
      weather_(leg_at(sky_.level), stage_.ticks, ground_haste) {
    add_scenery(preloader_);
    preloader_.add(shooter::danger_edge(field_size));
    add_enemies(preloader_);
}

void View::tick(sound::Cues& cues) {
    ++stage_.ticks;
    weather_.tick(leg_at(sky_.level));
    if (stage_.ticks == 1) stage_.banner.show("plane.level", score_gold, lang::number(sky_.level), 70);
    stage_.blasts.tick();
    stage_.effects.tick();
    stage_.banner.tick();
    stage_.note.tick();
    stage_.hero.tick(player_state_of(sky_.player), stage_.effects, cues);
    stage_.chain_pop *= 0.85F;
    stage_.boss_trail = shooter::eased_trail(stage_.boss_trail, sky_.boss);

    const Feedback feedback{sky_, stage_, cues};
    for (const Event& event : rules_.events()) std::visit(feedback, event);
    if (rules_.outcome() != Outcome::undecided) return;
    feedback.trail_smoke();
    if (sky_.boss) feedback.follow_boss(*sky_.boss);
}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    preloader_.keep_ready(canvas, stage_.ticks);
    // The sea holds still in a shake, or its edges would show.
    weather_.draw(canvas, frame.blend);
    stage_.hero.draw_danger(canvas);
    const gfx::Canvas shaken = stage_.effects.shaken(stage_.blasts.shaken(canvas));
    const float blend = frame.blend + static_cast<float>(stage_.ticks - rules_.statistics().ticks);
    const Scene scene{shaken, frame.language, sky_, stage_.ticks, blend};
    const Scene glass{canvas, frame.language, sky_, stage_.ticks, blend};

    draw_enemy_shadows(scene);
    stage_.hero.draw_shadow(shaken);
    if (sky_.boss) draw_boss(scene, *sky_.boss);
    stage_.blasts.draw(shaken, frame.blend);
    draw_player_fire(scene);
    for (const Pickup& pickup : sky_.pickups)
        draw_pickup(shaken, pickup_look(pickup),
                    Box::around(scene.place(pickup.at, pickup.velocity), prize_size),
                    static_cast<float>(stage_.ticks));
    stage_.banner.draw(canvas, frame, {40, 250, field_size.x - 80, 52});
    stage_.note.draw(canvas, frame, {40, sky_.boss ? 500.F : 310.F, field_size.x - 80, 28});
    draw_chain(glass, stage_.chain_pop);
    draw_enemies(scene);
    draw_player(shaken);
    stage_.effects.draw(shaken, frame.blend);
    if (sky_.boss) {
        draw_warnings(scene, *sky_.boss);
        draw_boss_captions(glass, *sky_.boss, stage_.boss_trail);
    }
    draw_shots(shaken, sky_.enemy_shots.all(), shot_looks, blend);
}

void View::draw_player_fire(const Scene& scene) const {
    draw_shots(scene.canvas, sky_.shots.all(), shot_looks, scene.blend);
    if (sky_.beam && sky_.player.hearts > 0) draw_beam(scene.canvas, *sky_.beam, scene.ticks);
}

/// The plane is faint while a hit keeps it safe. The core that can be hurt is marked on it.
void View::draw_player(const gfx::Canvas& canvas) const {
    const Player& player = sky_.player;
    const bool is_safe = player.hearts > 0 && player.safety_left > 0;
    const float blink = canvas.calm() ? 0.5F : gfx::pulse(static_cast<float>(player.safety_left), 20);
    stage_.hero.draw(canvas.faded(is_safe ? mix(1.F, 0.35F, blink) : 1));
    if (player.hearts == 0) return;
    canvas.shape(
        player.core().bounds(),
        {.fill = gfx::white, .radius = Player::core_radius, .border = 2, .border_color = gfx::rgb(0x1a56b0)});
}

game::Hud View::hud(const game::Frame& frame) const {
    const Player& player = sky_.player;
    const game::Drawing badge = [&player](const gfx::Canvas& canvas, Box box) {
        draw_weapon_badge(canvas, box, player);
    };
    const game::Drawing chart = [&player, &language = frame.language](const gfx::Canvas& canvas, Box box) {
        draw_weapon_chart(canvas, box, player, language);
    };
    game::Hud hud{
        .readouts = {{"hud.lives", game::Pips{look_of(Gift::heart).art, player.hearts, most_hearts}},
                     {"hud.level", lang::number(sky_.level)},
                     {"plane.firepower", badge}},
        .aside = game::Readout{"plane.weapons", chart}};
    if (player.shield_left > 0)
        hud.timers.push_back(
            {look_of(Gift::shield).art, static_cast<float>(player.shield_left) / gift_ticks});
    return hud;
}

std::vector<game::Figure> View::summary() const {
    return {{"hud.level", lang::number(sky_.level)},
            {"hud.kills", lang::number(rules_.statistics().kills)},
            {"plane.longest-chain", lang::number(rules_.statistics().longest_chain)}};
}

}  // namespace arcade::plane::arcade_mode
