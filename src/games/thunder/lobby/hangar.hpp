#pragma once

#include "arcade/game/lobby.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// The lobby. It knows which stages and bosses have been reached, and where a run starts.
class Hangar final : public game::Lobby {
public:
    explicit Hangar(game::Services& services) : services_(services) {}

    std::unique_ptr<game::Game> start(const RunOptions& options) override;
    void repair(std::string_view mode, Choices& choices) override;
    bool ranks(std::string_view mode, const Choices& choices) const override;
    std::string describe(std::string_view mode, const Choices& choices, std::string_view option) override;
    void open_chooser(std::string_view mode, const Choices& choices, std::string_view option) override;
    void take_flags(const game::FlagValues& flags, std::string_view mode, Choices& choices) override;

private:
    [[nodiscard]] int places_reached() const;

    game::Services& services_;
    std::optional<Place> flagged_;  // From the command line, until something is picked on the ready screen.
};

}  // namespace arcade::thunder
