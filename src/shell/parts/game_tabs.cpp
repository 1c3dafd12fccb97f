#include "shell/parts/game_tabs.hpp"

#include "arcade/ui/widgets.hpp"

namespace arcade::shell {

void draw_game_tabs(const ui::Page& page, Box box, game::Catalog catalog, const lang::Language& language,
                    const game::Descriptor& picked,
                    const std::function<void(const game::Descriptor&)>& pick) {
    std::vector<ui::Choice> games;
    for (const game::Descriptor& game : catalog)
        games.push_back({game.id, language(dotted(game.id, "short-name"))});
    ui::choices(page, box, "game", games, picked.id, [pick, catalog](std::string_view id) {
        pick(*std::ranges::find(catalog, id, &game::Descriptor::id));
    });
}

void lead_sideways_to_tabs(const Press& press, ui::Focus& focus) {
    const bool sideways = press.command == ScreenCommand::left || press.command == ScreenCommand::right;
    if (sideways && focus.id() == "back") focus.set("game");
}

}  // namespace arcade::shell
