#include "games/brick/descriptor.hpp"

#include "arcade/game/composed_game.hpp"
#include "games/brick/pilot/pilot.hpp"
#include "games/brick/view/classic_view.hpp"

namespace arcade::brick {
namespace {

nlohmann::json describe(const Classic& rules) {
    nlohmann::json balls = nlohmann::json::array();
    if (rules.has_ball()) {
        const Ball& ball = rules.ball();
        balls.push_back(
            {{"x", ball.at.x}, {"y", ball.at.y}, {"vx", ball.velocity.x}, {"vy", ball.velocity.y}});
    }
    const Box paddle = rules.paddle().box();
    return {{"balls", balls},
            {"paddle", {{"x", paddle.centre().x}, {"width", paddle.width}}},
            {"bricks_left", rules.wall().standing()},
            {"lives", rules.lives()},
            {"level", rules.wall_number()},
            {"level_count", nullptr}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "brick",
            .theme = {.accent = neon::pink, .panel = gfx::rgb(0x1c1038)},
            .modes = {{.id = "classic"}},
            .touch = game::TouchStyle::follow_and_tap,
            .preview_head_start = 920,
            .hints = {{Device::keyboard, "shell/controls/keys-sideways", "hint.move"},
                      {Device::keyboard, "shell/controls/key-space", "brick.hint.launch"},
                      {Device::mouse, "shell/controls/mouse-move", "hint.move"},
                      {Device::mouse, "shell/controls/mouse-left", "brick.hint.launch"},
                      {Device::touch, "shell/controls/touch-drag-sideways", "hint.move"},
                      {Device::touch, "shell/controls/touch-tap", "brick.hint.launch"},
                      {Device::pad, "shell/controls/pad-stick", "hint.move"},
                      {Device::pad, "shell/controls/pad-a", "brick.hint.launch"}},
            .legend = {{"brick/legend-bricks", "brick.legend.bricks"},
                       {"brick/legend-aim", "brick.legend.aim"},
                       {"brick/life", "brick.legend.lives"}},
            .start = game::ComposedGame<Classic, ClassicView, Pilot, describe>::start};
}

}  // namespace arcade::brick
