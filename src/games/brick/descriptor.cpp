#include "games/brick/descriptor.hpp"

#include "games/brick/lobby/lobby.hpp"
#include "games/brick/parts.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {
namespace {

game::Mode mode_with_levels() {
    game::Option difficulty{.id = "difficulty", .flag_default = usual_difficulty.id};
    for (const Difficulty& each : difficulties) difficulty.values.push_back(each.id);
    return {.id = levels_mode,
            .options =
                {difficulty,
                 {.id = "set", .values = {our_set_id}, .open_with_icon = "bricks", .splits_kept_runs = true},
                 {.id = "level", .values = {"1"}, .splits_scores = false, .open_with_icon = "level-map"}},
            .goal = "brick.goal.levels",
            .legend = {{"brick/bonuses/longer", "brick.legend.good"},
                       {"brick/bonuses/shorter", "brick.legend.bad"},
                       {"brick/bricks/armour-3", "brick.legend.armour"},
                       {"brick/skip", "brick.legend.skip"}},
            .is_long = true};
}

std::vector<game::Achievement> achievements() {
    using enum game::Achievement::Over;
    return {{"breakthrough", "cleared", 1, all_runs},
            {"flawless", "flawless", 1, all_runs},
            {"juggler", "balls", 3},
            {"avalanche", "chain", 40},
            {"collector", "bonuses", 200, all_runs},
            {"demolition", "bricks", 2500, all_runs},
            {"champion", passed_tally, 40}};
}

}  // namespace

game::Descriptor descriptor() {
    using enum game::Flag::Effect;
    return {.id = "brick",
            .theme = {.accent = neon::pink, .panel = gfx::rgb(0x1c1038)},
            .modes = {mode_with_levels(), {.id = "classic"}},
            .touch = game::TouchStyle::follow_and_tap,
            .preview_head_start = 300,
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
            .achievements = achievements(),
            .totals = {"bricks", "cleared", "bonuses"},
            .flags = {{"difficulty", "NAME", "The mode's difficulty; normal unless named", {}, picks_option},
                      {"levels", "FILE", "Play an LBreakout level set, and reload it when it changes",
                       levels_mode},
                      {"stage", "N", "Practise from this level", levels_mode, starts_practice}},
            .start = start_run,
            .make_lobby = make_lobby,
            .recognises = is_set_file};
}

}  // namespace arcade::brick
