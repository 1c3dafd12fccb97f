#include "shell/stage/stage.hpp"

#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/stage/readouts.hpp"

namespace arcade::shell {
namespace {

/// A side panel narrower than this shows only what the game cannot do without.
constexpr float roomy_panel = 130;

void pause_button(const ui::Page& page, Box box, const StageActions& actions) {
    ui::button(page, box, {.id = "pause", .icon = "pause", .reach = ui::Target::Reach::pointer},
               actions.pause);
}

std::string_view device_name(Device device) {
    constexpr std::array<std::string_view, 4> names{"keyboard", "mouse", "touch", "pad"};
    return names.at(static_cast<std::size_t>(device));
}

}  // namespace

Stage::Stage(const Context& context, Box window, float blend)
    : context_(context),
      run_(*context.run),
      frame_(context.frame(blend)),
      hud_(run_.game().hud(frame_)),
      layout_(window, run_.game().field(), !hud_.buttons.empty()) {}

void Stage::draw(ui::Page page, const StageActions& actions) const {
    draw_game_backdrop(page, run_.selection().game());
    draw_field(page);
    if (layout_.has_sides) {
        draw_left_panel(page);
        draw_right_panel(page, actions);
    } else {
        draw_strips(page, actions);
    }
    if (actions.pause && !run_.is_autoplay()) draw_prompt(page);
}

void Stage::draw_veiled(const ui::Page& page, float strength) const {
    const std::size_t targets_before = page.targets.size();
    draw(page, {});
    page.targets.resize(targets_before);
    page.canvas.fill(page.bounds, ui::palette::night.with_alpha(0.68F * strength));
}

void Stage::draw_field(const ui::Page& page) const {
    ui::shadow(page.canvas, layout_.field.grown(4), 14);
    page.canvas.shape(layout_.field.grown(4), {.fill = blended(page.panel, page.accent, 0.45F), .radius = 5});
    run_.game().draw(page.canvas.inside(layout_.field, run_.game().field()), frame_);
    draw_timers(page, layout_.field, hud_.timers);
}

void Stage::draw_prompt(const ui::Page& page) const {
    if (hud_.prompt.empty() || run_.is_over()) return;
    const std::string& words =
        context_.language(dotted(hud_.prompt, device_name(context_.controls.last_device())));
    constexpr float size = 20;
    const float width = std::min(page.canvas.text_width(words, size) + 44, layout_.field.width - 8);
    const Box pill =
        Box::around({layout_.field.centre().x, layout_.field.y + 0.66F * layout_.field.height}, {width, 42});
    page.canvas.shape(pill, {.fill = ui::palette::night.with_alpha(0.82F),
                             .radius = 21,
                             .border = 2,
                             .border_color = page.accent});
    ui::caption(page.canvas, pill.grown({-12, 0}), {}, words, size, ui::palette::text);
}

void Stage::draw_left_panel(const ui::Page& page) const {
    Box room = layout_.first;
    const bool is_roomy = room.width >= roomy_panel && room.height >= 560;
    const float padding = is_roomy ? 12 : 5;
    if (is_roomy) {
        Box title = ui::cut_top(room, 72);
        ui::panel(page, title);
        title = title.grown({-padding, -8});
        ui::caption(page.canvas, ui::cut_top(title, 34, 0), {},
                    context_.language(dotted(run_.selection().game().id, "name")), 27, page.accent);
        ui::caption(page.canvas, title, {}, run_.selection().describe(context_.language), 15,
                    ui::palette::quiet_text);
    }
    Box scores = ui::cut_top(room, is_roomy ? 124 : 96);
    ui::panel(page, scores);
    scores = scores.grown({-padding, -9});
    draw_best(page.canvas, ui::cut_bottom(scores, 24, 2));
    draw_score(page.canvas, scores);

    for (const game::Readout& readout : hud_.readouts) {
        const bool is_picture = std::holds_alternative<game::Drawing>(readout.value);
        const Box card = ui::cut_top(room, (is_picture ? 1.5F : 1) * (is_roomy ? 80.F : 62.F));
        ui::panel(page, card);
        draw_readout(page.canvas, card.grown({-padding, is_roomy ? -10.F : -7.F}),
                     context_.language(readout.label), readout.value);
    }
}

void Stage::draw_right_panel(const ui::Page& page, const StageActions& actions) const {
    Box room = layout_.second;
    const bool is_roomy = room.width >= roomy_panel;
    Box top = ui::cut_top(room, 54);
    pause_button(page, ui::cut_left(top, 58), actions);

    if (const std::size_t count = hud_.buttons.size(); count > 0) {
        const std::size_t columns =
            std::clamp<std::size_t>(static_cast<std::size_t>(room.width / 62), 1, count == 4 ? 2 : count);
        const std::size_t rows = (count + columns - 1) / columns;
        draw_buttons(page, {ui::cut_bottom(room, 80 * static_cast<float>(rows)), columns, rows}, actions);
    }
    if (!is_roomy) return;

    const auto hints = hints_for(run_.selection().game(), context_.controls.last_device());
    const float hints_height = hint_list_height(hints.size(), room.width) + 16;
    if (hints_height + (hud_.aside ? 200.F : 0.F) <= room.height) {
        const Box card = ui::cut_top(room, hints_height);
        ui::panel(page, card);
        draw_hint_list(page.canvas, card.grown(-8), hints, context_.language);
    }
    if (hud_.aside) {
        const Box card = ui::cut_top(room, std::min(room.height, room.width + 30));
        ui::panel(page, card);
        draw_readout(page.canvas, card.grown(-10), context_.language(hud_.aside->label), hud_.aside->value);
    }
}

void Stage::draw_strips(const ui::Page& page, const StageActions& actions) const {
    Box strip = layout_.first;
    pause_button(page, ui::cut_right(strip, 54, 6), actions);
    ui::panel(page, strip);
    strip = strip.grown({-8, -strip.height / 14});
    draw_score(page.canvas, ui::cut_left(strip, strip.width * 0.28F, 6));

    // The best score gives way to the game's own figures.
    const std::size_t count = hud_.readouts.size();
    const ui::Grid cells{.box = strip,
                         .columns = count + (strip.width / static_cast<float>(count + 1) >= 84 ? 1 : 0),
                         .spacing = 6};
    for (std::size_t index = 0; index < count; ++index) {
        draw_readout(page.canvas, cells[index], context_.language(hud_.readouts[index].label),
                     hud_.readouts[index].value);
    }
    if (cells.columns > count)
        draw_readout(page.canvas, cells[count], context_.language("hud.best"), lang::number(run_.best()));

    if (!hud_.buttons.empty()) {
        const float width = std::max(layout_.field.width, 300.F);
        draw_buttons(page, {ui::centred({width, 76}, layout_.second), hud_.buttons.size()}, actions);
    } else if (layout_.second.height >= hint_row_height + 10) {
        const auto hints = hints_for(run_.selection().game(), context_.controls.last_device());
        const Box card =
            ui::centred({150 * static_cast<float>(hints.size()), hint_row_height + 12}, layout_.second);
        ui::panel(page, card);
        draw_hint_row(page.canvas, card.grown(-6), hints, context_.language);
    }
}

void Stage::draw_score(const gfx::Canvas& canvas, Box box) const {
    draw_readout(canvas, box, context_.language(run_.is_autoplay() ? "hud.computer" : "hud.score"),
                 lang::number(run_.game().score()), ui::palette::gold);
}

void Stage::draw_best(const gfx::Canvas& canvas, Box box) const {
    ui::caption(canvas, box, "crown", lang::number(run_.best()), 18, ui::palette::quiet_text);
}

void Stage::draw_buttons(const ui::Page& page, ui::Grid places, const StageActions& actions) const {
    for (std::size_t index = 0; index < hud_.buttons.size(); ++index) {
        const game::HudButton& button = hud_.buttons[index];
        draw_hud_button(page, places[index], button, context_.controls.last_device());
        page.targets.push_back(
            {.id = std::string(button.id),
             .box = places[index],
             .hold = [hold = actions.hold, action = button.action](bool down) { hold(action, down); },
             .reach = ui::Target::Reach::pointer});
    }
}

}  // namespace arcade::shell
