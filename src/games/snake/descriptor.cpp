#include "arcade/game/descriptor.hpp"

#include "arcade/game/composed_game.hpp"
#include "games/snake/pilot/pilot.hpp"
#include "games/snake/view/view.hpp"

namespace arcade::snake {
namespace {

nlohmann::json describe(const Classic& rules) {
    auto body = nlohmann::json::array();
    for (const Cell cell : rules.snake().body()) body.push_back({cell.x, cell.y});
    auto food = nlohmann::json::array();
    if (const auto cell = rules.food()) food.push_back({cell->x, cell->y});
    return {{"body", body}, {"food", food}, {"step_ms", rules.step_ms()}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "snake",
            .theme = {.accent = gfx::rgb(0x8bc34a), .panel = gfx::rgb(0x16301f)},
            .modes = {{.id = "classic"}},
            .touch = game::TouchStyle::swipe,
            .preview_head_start = 6480,
            .hints = {{Device::keyboard, "shell/controls/keys-arrows", "snake.hint.turn"},
                      {Device::mouse, "shell/controls/mouse-left", "snake.hint.click"},
                      {Device::mouse, "shell/controls/mouse-move", "snake.hint.hold"},
                      {Device::touch, "shell/controls/touch-swipe", "snake.hint.swipe"},
                      {Device::pad, "shell/controls/pad-stick", "snake.hint.turn"}},
            .legend = {{"snake/food/apple", "snake.legend.food"},
                       {"snake/hedge", "snake.legend.hedge"},
                       {"snake/tail", "snake.legend.tail"}},
            .start = game::ComposedGame<Classic, View, Pilot, describe>::start};
}

}  // namespace arcade::snake
