#include "games/plane/view/arcade/view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/plane/view/arcade/looks.hpp"

namespace arcade::plane::arcade_mode {
namespace {

constexpr Vec2 prize_size{38, 38};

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
    : CommonView({.levels_per_climate = 3, .haste = 2}, moment_of(rules)), rules_(rules) {
    add_enemies(preloader_);
}

/// The plane gains a pair of pods with each grade.
CommonView::Moment View::moment_of(const Arcade& rules) {
    static constexpr std::array<float, 5> all_guns{0, -14, 14, -23, 23};
    const Player& player = rules.sky().player;
    const auto guns = std::span(all_guns).first(static_cast<std::size_t>(2 * player.grade - 1));
    return {
        rules.statistics().ticks, rules.sky().level, {player.at, player.hearts, player.shield_left, guns}};
}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const Sky& sky = rules_.sky();
    const gfx::Canvas shaken = draw_sea(canvas, frame.blend);
    const float blend = drifted(frame.blend);
    const Scene scene{shaken, frame.language, sky, ticks_, blend};
    const Scene glass{canvas, frame.language, sky, ticks_, blend};

    draw_enemy_shadows(scene);
    player_.draw_shadow(shaken);
    if (sky.boss) draw_boss(scene, *sky.boss);
    blasts_.draw(shaken, frame.blend);
    draw_player_fire(scene);
    for (const Pickup& pickup : sky.pickups)
        draw_pickup(shaken, pickup_look(pickup),
                    Box::around(scene.place(pickup.at, pickup.velocity), prize_size),
                    static_cast<float>(ticks_));
    banner_.draw(canvas, frame, {40, 250, field_size.x - 80, 52});
    note_.draw(canvas, frame, {40, sky.boss ? 500.F : 310.F, field_size.x - 80, 28});
    draw_chain(glass, chain_pop_);
    draw_enemies(scene);
    draw_player(shaken);
    effects_.draw(shaken, frame.blend);
    if (sky.boss) {
        draw_warnings(scene, *sky.boss);
        boss_captions_.draw(canvas, frame.language, *sky.boss, blend);
    }
    draw_shots(shaken, sky.enemy_shots.all(), shot_looks, blend);
}

void View::draw_player_fire(const Scene& scene) const {
    draw_shots(scene.canvas, scene.sky.shots.all(), shot_looks, scene.blend);
    if (scene.sky.beam && scene.sky.player.hearts > 0) draw_beam(scene.canvas, *scene.sky.beam, scene.ticks);
}

/// The plane is faint while a hit keeps it safe. The core that can be hurt is marked on it.
void View::draw_player(const gfx::Canvas& canvas) const {
    const Player& player = rules_.sky().player;
    const bool is_safe = player.hearts > 0 && player.safety_left > 0;
    const float blink = canvas.calm() ? 0.5F : gfx::pulse(static_cast<float>(player.safety_left), 20);
    player_.draw(canvas.faded(is_safe ? mix(1.F, 0.35F, blink) : 1));
    if (player.hearts == 0) return;
    canvas.shape(
        player.core().bounds(),
        {.fill = gfx::white, .radius = Player::core_radius, .border = 2, .border_color = gfx::rgb(0x1a56b0)});
}

game::Hud View::hud(const game::Frame& frame) const {
    const Player& player = rules_.sky().player;
    const game::Drawing badge = [&player](const gfx::Canvas& canvas, Box box) {
        draw_weapon_badge(canvas, box, player);
    };
    const game::Drawing chart = [&player, &language = frame.language](const gfx::Canvas& canvas, Box box) {
        draw_weapon_chart(canvas, box, player, language);
    };
    return hud_with({"plane.firepower", badge}, {"plane.weapons", chart});
}

std::vector<game::Figure> View::summary() const {
    return {{"hud.level", lang::number(rules_.sky().level)},
            {"hud.kills", lang::number(rules_.statistics().kills)},
            {"plane.longest-chain", lang::number(rules_.statistics().longest_chain)}};
}

}  // namespace arcade::plane::arcade_mode
