#include "games/fruit/descriptor.hpp"

#include "arcade/game/simulate.hpp"
#include "games/fruit/lobby/lobby.hpp"
#include "games/fruit/parts.hpp"
#include "games/fruit/start_point.hpp"

namespace arcade::fruit {
namespace {

constexpr game::Legend growing_legend{"fruit/legend/merge", "fruit.legend.merge"};
constexpr game::Legend shrinking_legend{"fruit/legend/shrink", "fruit.legend.shrink"};

std::vector<game::Legend> legend_with(game::Legend merging, std::string_view winner) {
    return {merging, {"fruit/legend/line", "fruit.legend.line"}, {winner, "fruit.legend.win"}};
}

std::vector<game::Mode> fruit_modes() {
    const std::vector<game::Option> options{{.id = "tilt", .values = {"off", "on"}},
                                            {.id = "theme",
                                             .values = {"fruit"},
                                             .splits_scores = false,
                                             .open_with_icon = "palette",
                                             .is_only_looks = true}};
    return {{.id = "classic", .options = options, .is_long = true},
            {.id = "reverse",
             .options = options,
             .goal = "fruit.goal.reverse",
             .legend = legend_with(shrinking_legend, "fruit/legend/win-grape"),
             .is_long = true},
            {.id = "small",
             .options = options,
             .goal = "fruit.goal.small",
             .legend = legend_with(growing_legend, "fruit/legend/win-coconut"),
             .is_long = true},
            {.id = "big",
             .options = options,
             .goal = "fruit.goal.big",
             .legend = legend_with(shrinking_legend, "fruit/legend/win-tangerine"),
             .is_long = true}};
}

std::vector<game::Achievement> fruit_achievements() {
    using enum game::Achievement::Over;
    return {{"first-merge", "merges", 1, all_runs},     {"chain", "chain", 5, one_run},
            {"sway", "tilted-merges", 50, all_runs},    {"harvest", "merges", 1000, all_runs},
            {"watermelon", "classic-wins", 1, one_run}, {"grape", "reverse-wins", 1, one_run},
            {"vanish", "vanishings", 1, one_run}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "fruit",
            .theme = {.accent = gfx::rgb(0xffb74d), .panel = gfx::rgb(0x4a2a18)},
            .modes = fruit_modes(),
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
            .legend = legend_with(growing_legend, "fruit/legend/win"),
            .achievements = fruit_achievements(),
            .totals = {"drops", "merges", "wins"},
            .flags = {{"theme", "NAME_OR_FOLDER", "a fruit theme, or a folder of pictures to use as one"},
                      {"background", "FILE", "a picture to put behind the fruit"},
                      {"tilt", "", "fruit with tilt on"}},
            .start = game::simulate<Parts>,
            .make_lobby = make_lobby,
            .senses_tilt = is_tilt_on,
            .recognises = recognises};
}

}  // namespace arcade::fruit
