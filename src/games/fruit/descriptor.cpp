#include "games/fruit/descriptor.hpp"

#include "arcade/game/composed_game.hpp"
#include "games/fruit/pilot/pilot.hpp"
#include "games/fruit/view/theme.hpp"
#include "games/fruit/view/view.hpp"

namespace arcade::fruit {
namespace {

nlohmann::json describe(const Rules& rules) {
    auto fruits = nlohmann::json::array();
    for (const Fruit& fruit : rules.pile().fruits()) {
        fruits.push_back(
            {{"level", fruit.level}, {"x", fruit.now.at.x}, {"y", fruit.now.at.y}, {"r", fruit.radius}});
    }
    const Dropper& dropper = rules.dropper();
    return {{"held", dropper.held()},
            {"next", dropper.next()},
            {"held_x", dropper.shape().centre.x},
            {"ready", dropper.is_ready()},
            {"ticks_over_line", rules.pile().ticks_over_line()},
            {"fruits", fruits}};
}

}  // namespace

std::unique_ptr<game::Game> start(const RunOptions& options, const Theme& theme) {
    return std::make_unique<game::ComposedGame<Rules, View, Pilot, describe>>(options, theme);
}

game::Descriptor descriptor() {
    return {.id = "fruit",
            .theme = {.accent = gfx::rgb(0xffb74d), .panel = gfx::rgb(0x4a2a18)},
            .modes = {{.id = "classic"}},
            .touch = game::TouchStyle::aim_and_release,
            .counts_in_on_resume = false,
            .preview_head_start = 2880,
            .hints = {{Device::keyboard, "shell/controls/keys-sideways", "fruit.hint.aim"},
                      {Device::keyboard, "shell/controls/key-space", "fruit.hint.drop"},
                      {Device::mouse, "shell/controls/mouse-move", "fruit.hint.aim"},
                      {Device::mouse, "shell/controls/mouse-left", "fruit.hint.drop"},
                      {Device::touch, "shell/controls/touch-drag-sideways", "fruit.hint.aim"},
                      {Device::touch, "shell/controls/touch-release", "fruit.hint.release"},
                      {Device::pad, "shell/controls/pad-stick", "fruit.hint.aim"},
                      {Device::pad, "shell/controls/pad-a", "fruit.hint.drop"}},
            .legend = {{"fruit/legend/merge", "fruit.legend.merge"},
                       {"fruit/legend/line", "fruit.legend.line"},
                       {"fruit/legend/win", "fruit.legend.win"}},
            .start = game::ComposedGame<Rules, View, Pilot, describe>::start};
}

}  // namespace arcade::fruit
