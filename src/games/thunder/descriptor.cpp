#include "games/thunder/descriptor.hpp"

#include "arcade/game/simulate.hpp"
#include "games/thunder/lobby/lobby.hpp"
#include "games/thunder/parts.hpp"
#include "games/thunder/view/palette.hpp"

namespace arcade::thunder {
namespace {

std::vector<game::Hint> hints() {
    return {
        {Device::keyboard, "shell/controls/keys-arrows", "hint.move"},
        {Device::keyboard, "shell/controls/key-space", "hint.fire"},
        {Device::keyboard, "shell/controls/key-shift", "thunder.hint.slow"},
        {Device::keyboard, "shell/controls/keys-digits", "thunder.hint.use"},
        {Device::mouse, "shell/controls/mouse-move", "hint.move"},
        {Device::mouse, "shell/controls/mouse-left", "hint.fire"},
        {Device::mouse, "shell/controls/mouse-wheel", "thunder.hint.pick"},
        {Device::mouse, "shell/controls/mouse-right", "thunder.hint.use"},
        {Device::touch, "shell/controls/touch-drag", "thunder.hint.drag"},
        {Device::touch, "shell/controls/touch-second", "thunder.hint.tap"},
        {Device::pad, "shell/controls/pad-stick", "hint.move"},
        {Device::pad, "shell/controls/pad-a", "hint.fire"},
        {Device::pad, "shell/controls/pad-shoulders", "thunder.hint.pick"},
        {Device::pad, "shell/controls/pad-x", "thunder.hint.use"},
    };
}

std::vector<game::Legend> legend() {
    std::vector<game::Legend> items;
    items.reserve(item_looks.size());
    for (const ItemLook& look : item_looks) items.push_back({look.art, look.name});
    return items;
}

std::vector<game::Mode> modes() {
    const game::Option difficulty{.id = "difficulty",
                                  .values = {difficulty_names.begin(), difficulty_names.end()},
                                  .flag_default = "normal"};
    game::Option ship{.id = "ship", .splits_scores = false};
    for (const ShipModel& model : ship_models) ship.values.push_back(model.id);
    const game::Option start{
        .id = "start", .values = {id_of({})}, .splits_scores = false, .open_with_icon = "target"};
    return {{.id = "campaign", .options = {difficulty, ship}, .is_long = true},
            {.id = "practice",
             .options = {difficulty, ship, start},
             .goal = "thunder.goal.practice",
             .is_practice = true},
            {.id = "boss-rush", .options = {difficulty, ship}, .goal = "thunder.goal.boss-rush"}};
}

std::vector<game::Achievement> achievements() {
    return {{"first-kill", "kills"},   {"hundred", "kills", 100, game::Achievement::Over::all_runs},
            {"graze", "grazes", 300},  {"untouched", "untouched"},
            {"ending", "campaigns"},   {"rush", "rushes"},
            {"hard", "hard-campaigns"}};
}

std::vector<game::Flag> flags() {
    using enum game::Flag::Effect;
    return {{"difficulty", "NAME", "The mode's difficulty; normal unless named", {}, picks_option},
            {"stage", "N", "First stage, or a boss's name (a practice run)", {}, starts_practice}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "thunder",
            .theme = {.accent = violet, .panel = gfx::rgb(0x221a4a)},
            .modes = modes(),
            .flag_mode = "campaign",
            .touch = game::TouchStyle::drag_and_fire,
            .preview_head_start = 2200,
            .hints = hints(),
            .legend = legend(),
            .achievements = achievements(),
            .totals = {"kills", "bosses", "grazes"},
            .daily_mode = "boss-rush",
            .flags = flags(),
            .start = game::simulate<Parts>,
            .make_lobby = make_lobby};
}

}  // namespace arcade::thunder
