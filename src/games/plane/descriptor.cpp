#include "arcade/game/descriptor.hpp"

#include "arcade/game/composed_game.hpp"
#include "games/plane/pilot/pilot.hpp"
#include "games/plane/view/view.hpp"

namespace arcade::plane {
namespace {

nlohmann::json describe(const Classic& rules) {
    const Sky& sky = rules.sky();
    auto enemies = nlohmann::json::array();
    for (const Enemy& enemy : sky.enemies) {
        const Vec2 at = enemy.box.centre();
        enemies.push_back(
            {{"kind", kind_of(enemy.type).name}, {"x", at.x}, {"y", at.y}, {"hp", enemy.hit_points}});
    }
    const Vec2 at = sky.player.box.centre();
    return {{"player", {{"x", at.x}, {"y", at.y}, {"hp", sky.player.hearts}}},
            {"level", rules.level()},
            {"kills", sky.kills},
            {"enemies", enemies},
            {"bullets", sky.bullets.size()},
            {"shield_ticks", sky.player.shield_left},
            {"double_fire_ticks", sky.player.double_fire_left}};
}

}  // namespace

game::Descriptor descriptor() {
    return {.id = "plane",
            .theme = {.accent = gfx::rgb(0x4fc3f7), .panel = gfx::rgb(0x12345a)},
            .modes = {{.id = "classic"}},
            .touch = game::TouchStyle::drag_and_fire,
            .preview_head_start = 9000,
            .hints = {{Device::keyboard, "shell/controls/keys-sideways", "hint.move"},
                      {Device::keyboard, "shell/controls/key-space", "hint.fire"},
                      {Device::mouse, "shell/controls/mouse-move", "hint.move"},
                      {Device::mouse, "shell/controls/mouse-left", "plane.hint.hold"},
                      {Device::touch, "shell/controls/touch-drag-sideways", "plane.hint.drag"},
                      {Device::pad, "shell/controls/pad-stick", "hint.move"},
                      {Device::pad, "shell/controls/pad-a", "hint.fire"}},
            .legend = {{"plane/enemy-small", "plane.legend.enemy"},
                       {"plane/heart", "plane.legend.heart"},
                       {"plane/double-fire", "plane.legend.double-fire"},
                       {"plane/shield", "plane.legend.shield"}},
            .start = game::ComposedGame<Classic, View, Pilot, describe>::start};
}

}  // namespace arcade::plane
