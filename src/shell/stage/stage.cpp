#include "shell/stage/stage.hpp"

#include "arcade/ui/surfaces.hpp"
#include "shell/parts/control_names.hpp"
#include "shell/parts/decor.hpp"

namespace arcade::shell {
namespace {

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
    Dashboard(page, context_, hud_, actions).draw(layout_);
    if (actions.pause && !run_.is_autoplay()) draw_prompt(page);
}

void Stage::draw_veiled(const ui::Page& page, float strength) const {
    const std::size_t targets_before = page.targets.size();
    draw(page, {});
    page.targets.resize(targets_before);
    const gfx::Color veil = blended(run_.selection().game().theme.panel, gfx::black, 0.55F);
    page.canvas.fill(page.bounds, veil.with_alpha(0.68F * strength));
}

void Stage::draw_field(const ui::Page& page) const {
    ui::shadow(page.canvas, layout_.field.grown(4), 14);
    page.canvas.shape(layout_.field.grown(4), {.fill = blended(page.panel, page.accent, 0.45F), .radius = 5});
    run_.game().draw(page.canvas.inside(layout_.field, run_.game().field()), frame_);
}

void Stage::draw_prompt(const ui::Page& page) const {
    if (hud_.prompt.empty() || run_.is_over()) return;
    // A game's own words name the usual control.
    const auto rebound = rebound_name(context_, Action::fire);
    const std::string words =
        rebound ? context_.language("hud.press", *rebound)
                : context_.language(dotted(hud_.prompt, device_name(context_.controls.last_device())));
    constexpr float size = 20;
    const float width = std::min(page.canvas.text_width(words, size) + 44, layout_.field.width - 8);
    const Box pill =
        Box::around({layout_.field.centre().x, layout_.field.y + 0.66F * layout_.field.height}, {width, 42});
    page.canvas.shape(pill, {.fill = ui::palette::night.with_alpha(0.82F),
                             .radius = 21,
                             .border = 2,
                             .border_color = page.accent});
    ui::line(page.canvas, pill.grown({-12, 0}), words, {.size = size, .color = ui::palette::text});
}

void draw_behind_dialog(ui::Page& page, const Context& context, const game::Descriptor& game,
                        float strength) {
    if (!context.run || &context.run->selection().game() != &game) return draw_game_backdrop(page, game);
    Stage(context, page.bounds, 1).draw_veiled(page, strength);
    use_theme(page, game.theme);
}

}  // namespace arcade::shell
