#include "shell/hud/dashboard.hpp"

#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/hud/readouts.hpp"
#include "shell/parts/how_to_play.hpp"

namespace arcade::shell {
namespace {

/// A side panel narrower than this shows only what the game cannot do without.
constexpr float roomy_panel = 130;

}  // namespace

void Dashboard::draw(const HudLayout& layout) const {
    Box over_field = layout.field.grown(-8);
    ui::cut_top(over_field, 34, 0);  // A boss's health goes along the top.
    if (!layout.has_sides) {
        draw_top_strip(layout.first);
        draw_bottom_strip(layout.second, layout.field.width);
        return draw_timers(page_, over_field, hud_.timers);
    }
    const Box spare = draw_left_panel(layout.first);
    draw_right_panel(layout.second);
    draw_timers(page_, timers_fit(spare, hud_.timers.size()) ? spare : over_field, hud_.timers);
}

Box Dashboard::draw_left_panel(Box room) const {
    const bool is_roomy = room.width >= roomy_panel && room.height >= 560;
    const float padding = is_roomy ? 14 : 5;
    Box scores = ui::cut_top(room, is_roomy ? 128 : 96);
    draw_card(scores);
    scores = scores.grown({-padding, -9});
    draw_best(ui::cut_bottom(scores, 24, 2), 18);
    draw_score(scores);

    for (const game::Readout& readout : hud_.readouts) {
        const bool is_picture = std::holds_alternative<game::Drawing>(readout.value);
        const Box card = ui::cut_top(room, (is_picture ? 1.5F : 1) * (is_roomy ? 82.F : 62.F));
        draw_card(card);
        draw_readout(page_.canvas, card.grown({-padding, is_roomy ? -11.F : -7.F}),
                     prompts_.language(readout.label), readout.value);
    }
    return room;
}

void Dashboard::draw_right_panel(Box room) const {
    const bool is_roomy = room.width >= roomy_panel;
    Box top = ui::cut_top(room, 58);
    if (room.width >= 220) {
        draw_pause_button(ui::cut_right(top, 58, 8), false);
        draw_card(top);
        top = top.grown({-10, -5});
        ui::line(page_.canvas, ui::cut_top(top, 27, 0),
                 prompts_.language(dotted(scene_.selection.game().id, "name")),
                 {.size = 22, .color = page_.accent});
        ui::line(page_.canvas, top, scene_.subtitle, {.size = 15, .color = ui::palette::quiet_text});
    } else {
        draw_pause_button(top, is_roomy);
    }

    if (const std::size_t count = hud_.buttons.size(); count > 0) {
        const std::size_t columns =
            std::clamp<std::size_t>(static_cast<std::size_t>(room.width / 62), 1, count == 4 ? 2 : count);
        const std::size_t rows = (count + columns - 1) / columns;
        draw_buttons({ui::cut_bottom(room, 80 * static_cast<float>(rows)), columns, rows});
    }
    if (!is_roomy) return;

    const auto hints = hints_for(scene_.selection, prompts_.device());
    const float hints_height = hint_list_height(hints.size(), room.width) + 20;
    if (!scene_.is_replay && hints_height + (hud_.aside ? 200.F : 0.F) <= room.height) {
        const Box card = ui::cut_top(room, hints_height);
        draw_card(card);
        draw_hint_list(page_.canvas, card.grown(-10), hints, prompts_);
    }
    if (hud_.aside) {
        const Box card = ui::cut_top(room, std::min(room.height, room.width + 30));
        draw_card(card);
        draw_readout(page_.canvas, card.grown(-12), prompts_.language(hud_.aside->label), hud_.aside->value);
    }
}

void Dashboard::draw_top_strip(Box strip) const {
    draw_pause_button(ui::cut_right(strip, 54, 6), false);
    draw_card(strip);
    strip = strip.grown({-10, -strip.height / 14});
    Box score = ui::cut_left(strip, strip.width * (hud_.readouts.size() > 2 ? 0.31F : 0.4F), 6);
    draw_best(ui::cut_bottom(score, score.height * 0.32F, 0), 13);
    ui::line(page_.canvas, score, lang::number(scene_.game.simulation().score()),
             {.size = score.height * 0.94F, .color = ui::palette::gold});

    const ui::Grid cells{.box = strip, .columns = hud_.readouts.size(), .spacing = 6};
    for (std::size_t index = 0; index < cells.columns; ++index) {
        const game::Readout& readout = hud_.readouts[index];
        draw_readout(page_.canvas, cells[index], prompts_.language(readout.label), readout.value);
    }
}

void Dashboard::draw_bottom_strip(Box strip, float field_width) const {
    // A lone button keeps to the corner, which leaves the strip to a steering finger.
    if (hud_.buttons.size() == 1) return draw_buttons({ui::centred({90, 76}, ui::cut_right(strip, 90)), 1});
    if (!hud_.buttons.empty())
        return draw_buttons({ui::centred({std::max(field_width, 300.F), 76}, strip), hud_.buttons.size()});
    if (scene_.is_replay || strip.height < hint_row_height + 10) return;
    const auto hints = hints_for(scene_.selection, prompts_.device());
    const Box card = ui::centred({150 * static_cast<float>(hints.size()), hint_row_height + 12}, strip);
    draw_card(card);
    draw_hint_row(page_.canvas, card.grown(-6), hints, prompts_);
}

/// A panel, with the game's own ornament at each corner.
void Dashboard::draw_card(Box box) const {
    constexpr float side = 26;
    ui::panel(page_, box);
    const std::string corner = std::string(scene_.selection.game().id) + "/corner";
    const Vec2 reach = box.size() / 2 - Vec2{side / 2 - 3, side / 2 - 3};
    for (const Vec2 mirror : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}}) {
        page_.canvas.sprite(corner, box.centre() - Vec2{reach.x * mirror.x, reach.y * mirror.y}, {side, side},
                            {.scale = mirror});
    }
}

void Dashboard::draw_score(Box box) const {
    draw_readout(page_.canvas, box, prompts_.language(scene_.score_label),
                 lang::number(scene_.game.simulation().score()), ui::palette::gold);
}

void Dashboard::draw_best(Box box, float size) const {
    const auto& [icon, words, is_good] = scene_.standing;
    ui::caption(page_.canvas, box, icon, words, size, is_good ? ui::palette::gold : ui::palette::quiet_text);
}

void Dashboard::draw_pause_button(Box box, bool labelled) const {
    if (scene_.is_replay) return ui::button(page_, box, {"back", "back"}, actions_.pause);
    ui::button(page_, box,
               {.id = "pause",
                .icon = "pause",
                .label = labelled ? prompts_.language("hud.pause") : "",
                .reach = ui::Target::Reach::pointer},
               actions_.pause);
}

void Dashboard::draw_buttons(ui::Grid places) const {
    for (std::size_t index = 0; index < hud_.buttons.size(); ++index) {
        game::HudButton button = hud_.buttons[index];
        const auto rebound = prompts_.rebound_name(button.action);
        if (rebound) button.key = *rebound;
        draw_hud_button(page_, places[index], button, prompts_.device());
        if (scene_.is_replay) continue;
        page_.targets.push_back(
            {.id = std::string(button.id),
             .box = places[index],
             .hold = [hold = actions_.hold, action = button.action](bool down) { hold(action, down); },
             .reach = ui::Target::Reach::pointer});
    }
}

}  // namespace arcade::shell
