#include "games/snake/descriptor.hpp"

#include "arcade/game/simulate.hpp"
#include "games/snake/lobby/lobby.hpp"
#include "games/snake/parts.hpp"

namespace arcade::snake {
namespace {

std::vector<game::Mode> snake_modes() {
    return {{.id = "classic"},
            {.id = "maze",
             .options = {{.id = "board", .values = {"1"}, .splits_scores = false, .open_with_icon = "maze"}},
             .goal = "snake.goal.maze",
             .legend = {{"snake/portals/circle", "snake.legend.portal"},
                        {"snake/items/shrink", "snake.legend.shrink"},
                        {"snake/items/double", "snake.legend.double"},
                        {"snake/items/slow", "snake.legend.slow"}},
             .is_long = true},
            {.id = "versus",
             .options = {{.id = "people", .values = {"1", "2"}},
                         {.id = "rivals", .values = {"5", "4", "3", "2", "1", "0"}}},
             .goal = "snake.goal.versus",
             .legend = {{"snake/skins/diamond/badge", "snake.legend.first"},
                        {"snake/skins/tiger/badge", "snake.legend.second"},
                        {"snake/food/apple", "snake.legend.food"}},
             .is_match = true,
             .seats_option = "people"},
            {.id = "remix",
             .options = {{.id = "pace", .values = {"steady", "brisk", "wild"}},
                         {.id = "lawn", .values = {"small", "medium", "large"}, .flag_default = "medium"},
                         {.id = "mix", .values = {"orchard"}, .open_with_icon = "twists"}},
             .goal = "snake.goal.remix",
             .legend = {{"snake/food/apple", "snake.legend.food"},
                        {"snake/items/poison", "snake.legend.poison"},
                        {"snake/stone", "snake.legend.stone"}}}};
}

}  // namespace

game::Descriptor descriptor() {
    using Over = game::Achievement::Over;
    return {.id = "snake",
            .theme = {.accent = gfx::rgb(0x8bc34a), .panel = gfx::rgb(0x16301f)},
            .modes = snake_modes(),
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
            .achievements = {{"snack", "fruit", 10},
                             {"pathfinder", "furthest", 10},
                             {"long", "length", 60},
                             {"ambush", "cut-offs", 10, Over::all_runs},
                             {"mayhem", "mayhem-fruit", 25},
                             {"champion", "full-matches", 1},
                             {"master", "furthest", 30}},
            .totals = {"fruit", "boards", "cut-offs"},
            .flags = {{"stage", "N", "The first stage, board or level (a practice run)", "maze",
                       game::Flag::Effect::starts_practice},
                      {"people", "N", "People in a snake match: 1 or 2", "versus"},
                      {"rivals", "N", "Computer snakes in a match: 0 to 5", "versus"},
                      {"mix", "NAME", "A named snake remix, or twists joined by +", "remix"}},
            .start = game::simulate<Parts>,
            .make_lobby = make_lobby};
}

}  // namespace arcade::snake
