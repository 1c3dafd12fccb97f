#include "games/plane/view/view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/plane/view/enemy_chart.hpp"

namespace arcade::plane {

View::View(const Classic& rules)
    : CommonView({.levels_per_climate = 5, .haste = 1}, moment_of(rules)), rules_(rules) {}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const float time = static_cast<float>(ticks_) + frame.blend;
    const Sky& sky = rules_.sky();
    const gfx::Canvas air = draw_sea(canvas, frame.blend);

    for (const Enemy& enemy : sky.enemies) shooter::draw_shadow(air, craft_of(enemy, frame.blend));
    player_.draw_shadow(air);
    blasts_.draw(air, frame.blend);
    for (const Pickup& pickup : sky.pickups) {
        draw_pickup(air, look_of(pickup.gift),
                    Box::around(place_of(pickup.box, pickup_speed, frame.blend), pickup_size), time);
    }
    for (const Box bullet : sky.bullets) {
        // The head of the art is the hit box; the rest is its tracer.
        air.sprite("plane/bullet", place_of(bullet, -bullet_speed, frame.blend) + Vec2{0, 8}, {14, 36});
    }
    for (const Enemy& enemy : sky.enemies)
        draw_plane(air, model_of(enemy.type).propellers, craft_of(enemy, frame.blend), ticks_);
    player_.draw(air);
    effects_.draw(air, frame.blend);
    banner_.draw(canvas, frame, {40, 210, field_size.x - 80, 58});
    note_.draw(canvas, frame, {40, 640, field_size.x - 80, 24});
}

CommonView::Moment View::moment_of(const Classic& rules) {
    static constexpr auto from_centre = [](float gun) {
        return gun + (bullet_size.x - player_start.width) / 2;
    };
    static constexpr std::array nose_gun{from_centre(single_gun[0])};
    static constexpr std::array pods{from_centre(double_guns[0]), from_centre(double_guns[1])};
    const Player& player = rules.sky().player;
    PlayerView::State state{.at = player.box.centre(),
                            .hearts = player.hearts,
                            .shield_left = player.shield_left,
                            .guns = nose_gun};
    if (player.double_fire_left > 0) state.guns = pods;
    return {rules.statistics().ticks, rules.level(), state};
}

Vec2 View::place_of(Box box, float speed, float blend) const {
    return box.centre() + Vec2{0, speed * (drifted(blend) - 1)};
}

shooter::Aircraft View::craft_of(const Enemy& enemy, float blend) const {
    shooter::Aircraft craft = aircraft_of(model_of(enemy.type), place_of(enemy.box, enemy.speed, blend));
    craft.bank = 0.35F * sine(craft.centre.y / 45 + craft.centre.x);
    if (enemy.hit_at) {
        const float recovery = gfx::progress(static_cast<float>(ticks_ - *enemy.hit_at), 8);
        craft.flash = 1 - recovery;
        craft.centre.y -= 4 * (1 - recovery);
    }
    return craft;
}

game::Hud View::hud(const game::Frame& frame) const {
    game::Hud hud = hud_with({"hud.kills", lang::number(rules_.statistics().kills)},
                             {"plane.enemies", game::Drawing(draw_enemy_chart)});
    if (const int left = rules_.sky().player.double_fire_left; left > 0)
        hud.timers.push_back(timer_of(Gift::double_fire, left));
    if (frame.on_screen_buttons) {
        hud.buttons = {{"left", Action::nudge_left, "shell/icons/left"},
                       {"fire", Action::fire, "shell/icons/fire"},
                       {"right", Action::nudge_right, "shell/icons/right"}};
    }
    return hud;
}

std::vector<game::Figure> View::summary() const {
    const int accuracy = 100 * rules_.statistics().hits / std::max(rules_.statistics().bullets_fired, 1);
    return {{"hud.kills", lang::number(rules_.statistics().kills)},
            {"plane.accuracy", lang::number(accuracy) + "%"},
            {"hud.time", lang::duration(rules_.statistics().ticks)}};
}

}  // namespace arcade::plane
