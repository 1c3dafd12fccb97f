#include "games/plane/descriptor.hpp"

#include "arcade/game/composed_game.hpp"
#include "games/plane/pilot/pilot.hpp"
#include "games/plane/pilot/raid_pilot.hpp"
#include "games/plane/reports.hpp"
#include "games/plane/view/raid/view.hpp"
#include "games/plane/view/view.hpp"

namespace arcade::plane {
namespace {

std::unique_ptr<game::Game> start(const RunOptions& options) {
    if (options.mode == "arcade")
        return game::ComposedGame<raid::Raid, raid::View, raid::Pilot, raid::describe>::start(options);
    return game::ComposedGame<Classic, View, Pilot, describe>::start(options);
}

/// The modes differ in the pictures of the keys and the finger that move the plane.
std::vector<game::Hint> hints_with(std::string_view keys, std::string_view finger) {
    return {{Device::keyboard, keys, "hint.move"},
            {Device::keyboard, "shell/controls/key-space", "hint.fire"},
            {Device::mouse, "shell/controls/mouse-move", "hint.move"},
            {Device::mouse, "shell/controls/mouse-left", "plane.hint.hold"},
            {Device::touch, finger, "plane.hint.drag"},
            {Device::touch, "plane/auto-fire", "plane.hint.automatic"},
            {Device::pad, "shell/controls/pad-stick", "hint.move"},
            {Device::pad, "shell/controls/pad-a", "hint.fire"}};
}

game::Mode arcade_mode() {
    return {.id = "arcade",
            .goal = "plane.goal.arcade",
            .hints = hints_with("shell/controls/keys-arrows", "shell/controls/touch-drag"),
            .legend = {{"plane/shots/flak", "plane.legend.flak"},
                       {"plane/raiders/courier", "plane.legend.courier"},
                       {"plane/weapons/laser", "plane.legend.crate"},
                       {"plane/prizes/power", "plane.legend.power"}}};
}

std::vector<game::Achievement> achievements() {
    constexpr auto all_runs = game::Achievement::Over::all_runs;
    return {{"first-kill", "kills", 1, all_runs},
            {"untouched", "flawless", 1},
            {"centurion", "kills", 100, all_runs},
            {"giant-killer", "bosses", 1},
            {"arsenal", "weapons", raid::weapon_kinds.size()},
            {"chain", "chain", 100},
            {"sky-king", "bosses", 3}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "plane",
            .theme = {.accent = gfx::rgb(0x4fc3f7), .panel = gfx::rgb(0x12345a)},
            .modes = {arcade_mode(), {.id = "classic"}},
            .touch = game::TouchStyle::drag_and_fire,
            .preview_head_start = 2000,
            .hints = hints_with("shell/controls/keys-sideways", "shell/controls/touch-drag-sideways"),
            .legend = {{"plane/enemy-small", "plane.legend.enemy"},
                       {"plane/heart", "plane.legend.heart"},
                       {"plane/double-fire", "plane.legend.double-fire"},
                       {"plane/shield", "plane.legend.shield"}},
            .achievements = achievements(),
            .totals = {"kills", "formations", "bosses"},
            .daily_mode = "arcade",
            .start = start};
}

}  // namespace arcade::plane
