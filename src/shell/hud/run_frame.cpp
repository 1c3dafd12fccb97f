#include "shell/hud/run_frame.hpp"

#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"

namespace arcade::shell {
namespace {

std::string_view device_name(Device device) {
    constexpr std::array<std::string_view, 4> names{"keyboard", "mouse", "touch", "pad"};
    return names.at(static_cast<std::size_t>(device));
}

}  // namespace

RunFrame::RunFrame(const Run& run, const Prompts& prompts, Box window, float blend)
    : run_(run),
      prompts_(prompts),
      frame_(prompts.frame(blend)),
      hud_(run_.view().hud(frame_)),
      layout_(window, run_.simulation().field(), !hud_.buttons.empty()) {}

void RunFrame::draw(ui::Page page, const HudActions& actions) const {
    draw_game_backdrop(page, run_.selection().game());
    draw_field(page);
    Dashboard(page, run_, prompts_, hud_, actions).draw(layout_);
    if (actions.pause && !run_.is_autoplay()) draw_prompt(page);
}

void RunFrame::draw_veiled(const ui::Page& page, float strength) const {
    const std::size_t targets_before = page.targets.size();
    draw(page, {});
    page.targets.resize(targets_before);
    const gfx::Color veil = blended(run_.selection().game().theme.panel, gfx::black, 0.55F);
    page.canvas.fill(page.bounds, veil.with_alpha(0.68F * strength));
}

void RunFrame::draw_field(const ui::Page& page) const {
    ui::shadow(page.canvas, layout_.field.grown(4), 14);
    page.canvas.shape(layout_.field.grown(4), {.fill = blended(page.panel, page.accent, 0.45F), .radius = 5});
    run_.view().draw(page.canvas.inside(layout_.field, run_.simulation().field()), frame_);
}

void RunFrame::draw_prompt(const ui::Page& page) const {
    if (hud_.prompt.empty() || run_.is_over()) return;
    // A game's own words name the usual control.
    const auto rebound = prompts_.rebound_name(Action::fire);
    const std::string words = rebound ? prompts_.language("hud.press", *rebound)
                                      : prompts_.phrase(dotted(hud_.prompt, device_name(prompts_.device())));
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

void DialogBackground::draw(ui::Page& page, const game::Descriptor& game, float strength) const {
    if (run == nullptr || &run->selection().game() != &game) return draw_game_backdrop(page, game);
    RunFrame(*run, prompts, page.bounds, 1).draw_veiled(page, strength);
    use_theme(page, game.theme);
}

}  // namespace arcade::shell
