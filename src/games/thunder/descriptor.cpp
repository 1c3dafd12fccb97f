#include "games/thunder/descriptor.hpp"

#include "arcade/game/composed_game.hpp"
#include "games/thunder/lobby/hangar.hpp"
#include "games/thunder/pilot/pilot.hpp"
#include "games/thunder/progress.hpp"
#include "games/thunder/resume_point.hpp"
#include "games/thunder/view/palette.hpp"
#include "games/thunder/view/view.hpp"

namespace arcade::thunder {
namespace {

nlohmann::json describe(const Campaign& rules) {
    const Ship& ship = rules.ship();
    nlohmann::json detail{{"player", {{"x", ship.at().x}, {"y", ship.at().y}, {"hp", ship.health()}}},
                          {"stage", rules.stage_number()},
                          {"lanes", ship.lanes()},
                          {"damage_taken", rules.record().damage_taken},
                          {"ship", ship.model().id},
                          {"checkpoint", id_of(rules.checkpoint().place)},
                          {"enemy_bullets", rules.enemy_shots().size()},
                          {"boss", nullptr}};
    for (const ItemSpec& spec : item_specs) detail["items"][std::string(spec.id)] = ship.stock(spec.item);
    if (const std::optional<Boss>& boss = rules.boss()) {
        detail["boss"] = {{"name", boss->kind().id},
                          {"hp", boss->hit_points()},
                          {"phase", boss->phase() + 1},
                          {"attack", boss->move().name}};
    }
    return detail;
}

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
    return {{"campaign", {difficulty, ship}},
            {"practice", {difficulty, ship, start}, "thunder.goal.practice"},
            {"boss-rush", {difficulty, ship}, "thunder.goal.boss-rush"}};
}

}  // namespace

std::unique_ptr<game::Game> start_run(const RunOptions& options) {
    return std::make_unique<game::ComposedGame<Campaign, View, Pilot, describe>>(options,
                                                                                 checkpoint_in(options));
}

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
            .flags = {{"stage", "N", "First stage, or a boss's name (a practice run)"}},
            .start = start_run,
            .make_lobby = [](game::Services& services) -> std::unique_ptr<game::Lobby> {
                return std::make_unique<Hangar>(services);
            }};
}

}  // namespace arcade::thunder
