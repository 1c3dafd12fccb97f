#pragma once

#include "shell/lobby_services.hpp"

namespace arcade::shell {

/// The shell's side of one game, for the whole launch: what is picked, how far the player has got, its lobby.
class GameHost {
public:
    GameHost(const game::Descriptor& game, const ServiceSources& sources);

    [[nodiscard]] const game::Descriptor& game() const { return game_; }
    [[nodiscard]] Progress& progress() { return progress_; }
    [[nodiscard]] game::Lobby& lobby();

    /// What the ready screen has picked.
    [[nodiscard]] const Selection& selection() const { return selection_; }
    /// An empty `mode` keeps the mode. Each option keeps its value while other modes are looked at.
    void pick(std::string_view mode, const Choices& choices);
    /// Lets the lobby replace picks that are gone or not yet reached, and get ready for the rest.
    void repair_picks();

    /// An option's value in words.
    [[nodiscard]] const std::string& describe(const Selection& selection, const game::Option& option);
    /// What names its top ten: "Campaign · Easy".
    [[nodiscard]] std::string describe(const Selection& selection);
    /// Makes the lobby be asked again, since one of its screens may have changed the answers.
    void forget_descriptions() { descriptions_.clear(); }

    /// Takes in what other windows have stored.
    void catch_up();

private:
    const game::Descriptor& game_;
    Progress progress_;
    LobbyServices services_;
    Choices picks_;  // For the options of all modes.
    Selection selection_;
    std::map<std::string, std::string> descriptions_;
    std::unique_ptr<game::Lobby> lobby_;
};

/// The games in menu order, and a host for each, made at first need.
class Games {
public:
    Games(game::Catalog catalog, const ServiceSources& sources) : catalog_(catalog), sources_(sources) {}

    [[nodiscard]] game::Catalog catalog() const { return catalog_; }
    [[nodiscard]] GameHost& host_of(const game::Descriptor& game) {
        return hosts_.try_emplace(game.id, game, sources_).first->second;
    }

    void forget_descriptions();
    void catch_up();

private:
    game::Catalog catalog_;
    ServiceSources sources_;
    std::map<std::string_view, GameHost> hosts_;
};

}  // namespace arcade::shell
