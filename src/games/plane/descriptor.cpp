#include "games/plane/descriptor.hpp"

#include "games/plane/parts.hpp"

namespace arcade::plane {
namespace {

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

game::Mode endless_mode() {
    return {.id = "arcade",
            .goal = "plane.goal.arcade",
            .hints = hints_with("shell/controls/keys-arrows", "shell/controls/touch-drag"),
            .legend = {{"plane/shots/flak", "plane.legend.flak"},
                       {"plane/enemies/courier", "plane.legend.courier"},
                       {"plane/weapons/laser", "plane.legend.crate"},
                       {"plane/prizes/power", "plane.legend.power"}}};
}

std::vector<game::Achievement> achievements() {
    constexpr auto all_runs = game::Achievement::Over::all_runs;
    return {{"first-kill", "kills", 1, all_runs},
            {"untouched", "flawless", 1},
            {"centurion", "kills", 100, all_runs},
            {"giant-killer", "bosses", 1},
            {"arsenal", "weapons", arcade_mode::weapon_kinds.size()},
            {"chain", "chain", 100},
            {"sky-king", "bosses", 3}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "plane",
            .theme = {.accent = gfx::rgb(0x4fc3f7), .panel = gfx::rgb(0x12345a)},
            .modes = {endless_mode(), {.id = "classic"}},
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
            .start = simulate};
}

}  // namespace arcade::plane
