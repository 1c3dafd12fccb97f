#include "games/plane/view/view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/plane/view/enemy_chart.hpp"
#include "games/plane/view/models.hpp"
#include "games/plane/view/scenery.hpp"
#include "games/shooter/view/danger.hpp"

namespace arcade::plane {

View::View(const Classic& rules) : rules_(rules), sky_(rules.sky()), hero_(player_state()) {
    add_scenery(preloader_);
    preloader_.add(shooter::danger_edge(field_size));
}

void View::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const float time = static_cast<float>(ticks_) + frame.blend;
    preloader_.keep_ready(canvas, ticks_);
    // The sea holds still in a shake, or its edges would show.
    weather_.draw(canvas, frame.blend);
    hero_.draw_danger(canvas);
    const gfx::Canvas air = effects_.shaken(blasts_.shaken(canvas));

    for (const Enemy& enemy : sky_.enemies) shooter::draw_shadow(air, craft_of(enemy, frame.blend));
    hero_.draw_shadow(air);
    blasts_.draw(air, frame.blend);
    for (const Pickup& pickup : sky_.pickups) {
        draw_pickup(air, look_of(pickup.gift),
                    Box::around(place_of(pickup.box, pickup_speed, frame.blend), pickup_size), time);
    }
    for (const Box bullet : sky_.bullets) {
        // The head of the art is the hit box; the rest is its tracer.
        air.sprite("plane/bullet", place_of(bullet, -bullet_speed, frame.blend) + Vec2{0, 8}, {14, 36});
    }
    for (const Enemy& enemy : sky_.enemies)
        draw_plane(air, model_of(enemy.type).propellers, craft_of(enemy, frame.blend), ticks_);
    hero_.draw(air);
    effects_.draw(air, frame.blend);
    banner_.draw(canvas, frame, {40, 210, field_size.x - 80, 58});
    note_.draw(canvas, frame, {40, 640, field_size.x - 80, 24});
}

PlayerView::State View::player_state() const {
    static constexpr auto from_centre = [](float gun) {
        return gun + (bullet_size.x - player_start.width) / 2;
    };
    static constexpr std::array nose_gun{from_centre(single_gun[0])};
    static constexpr std::array pods{from_centre(double_guns[0]), from_centre(double_guns[1])};
    const Player& player = sky_.player;
    PlayerView::State state{.at = player.box.centre(),
                            .hearts = player.hearts,
                            .shield_left = player.shield_left,
                            .guns = nose_gun};
    if (player.double_fire_left > 0) state.guns = pods;
    return state;
}

/// Once the run is over, things fly on for as long as the view has outlived the rules.
Vec2 View::place_of(Box box, float speed, float blend) const {
    return box.centre() + Vec2{0, speed * (static_cast<float>(ticks_ - sky_.statistics.ticks - 1) + blend)};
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
    const Player& player = sky_.player;
    game::Hud hud{
        .readouts = {{"hud.lives", game::Pips{look_of(Gift::heart).art, player.hearts, most_hearts}},
                     {"hud.level", lang::number(rules_.level())},
                     {"hud.kills", lang::number(sky_.statistics.kills)}},
        .aside = game::Readout{"plane.enemies", game::Drawing(draw_enemy_chart)}};
    for (const auto& [gift, left] : {std::pair{Gift::double_fire, player.double_fire_left},
                                     std::pair{Gift::shield, player.shield_left}}) {
        if (left > 0) hud.timers.push_back({look_of(gift).art, static_cast<float>(left) / gift_ticks});
    }
    if (frame.on_screen_buttons) {
        hud.buttons = {{"left", Action::nudge_left, "shell/icons/left"},
                       {"fire", Action::fire, "shell/icons/fire"},
                       {"right", Action::nudge_right, "shell/icons/right"}};
    }
    return hud;
}

std::vector<game::Figure> View::summary() const {
    const int accuracy = 100 * sky_.statistics.hits / std::max(sky_.statistics.bullets_fired, 1);
    return {{"hud.kills", lang::number(sky_.statistics.kills)},
            {"plane.accuracy", lang::number(accuracy) + "%"},
            {"hud.time", lang::duration(sky_.statistics.ticks)}};
}

}  // namespace arcade::plane
