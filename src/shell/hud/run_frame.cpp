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

RunFrame::RunFrame(Scene scene, const Prompts& prompts, Box window, float blend)
    : scene_(std::move(scene)),
      prompts_(prompts),
      frame_(prompts.frame(blend)),
      hud_(scene_.game.view().hud(frame_)),
      rival_width_(scene_.rival != nullptr && window.width >= 1.5F * window.height ? 0.28F * window.width
                                                                                   : 0),
      layout_({window.x, window.y, window.width - rival_width_, window.height},
              scene_.game.simulation().field(), !hud_.buttons.empty()) {}

void RunFrame::draw(ui::Page page, const HudActions& actions) const {
    draw_game_backdrop(page, scene_.selection.game());
    draw_field(page, scene_.game, layout_.field);
    if (rival_width_ > 0) draw_rival(page);
    Dashboard(page, scene_, prompts_, hud_, actions).draw(layout_);
    if (actions.shows_prompt) draw_prompt(page);
}

void RunFrame::draw_veiled(const ui::Page& page, float strength) const {
    const std::size_t targets_before = page.targets.size();
    draw(page, {});
    page.targets.resize(targets_before);
    const gfx::Color veil = blended(scene_.selection.game().theme.panel, gfx::black, 0.55F);
    page.canvas.fill(page.bounds, veil.with_alpha(0.68F * strength));
}

void RunFrame::draw_field(const ui::Page& page, const game::Game& game, Box place) const {
    ui::shadow(page.canvas, place.grown(4), 14);
    page.canvas.shape(place.grown(4), {.fill = blended(page.panel, page.accent, 0.45F), .radius = 5});
    game.view().draw(page.canvas.inside(place, game.simulation().field()), frame_);
}

void RunFrame::draw_rival(const ui::Page& page) const {
    const game::Game& rival = scene_.rival->playback.game();
    Box window = page.bounds;
    Box room = ui::cut_right(window, rival_width_).grown(-16);
    constexpr float plate_height = 48;
    ui::cut_top(room, plate_height, 12);
    const Box field = ui::fitted(rival.simulation().field(), room);
    draw_field(page, rival, field);
    if (scene_.rival->playback.is_at_end()) page.canvas.fill(field, ui::palette::night.with_alpha(0.55F));

    const Box plate{field.x - 4, field.y - plate_height - 12, field.width + 8, plate_height};
    const std::string& name = scene_.rival->name;
    ui::panel(page, plate);
    ui::caption(page.canvas, plate.grown({-10, -4}), "flag",
                (name.empty() ? prompts_.language("race.rival") : name) + " · " +
                    lang::number(rival.simulation().score()),
                22, ui::palette::text);
}

void RunFrame::draw_prompt(const ui::Page& page) const {
    if (hud_.prompt.empty()) return;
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
    RunFrame(scene_of(*run, prompts.language), prompts, page.bounds, 1).draw_veiled(page, strength);
    use_theme(page, game.theme);
}

}  // namespace arcade::shell
