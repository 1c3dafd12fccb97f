#pragma once

#include "arcade/game/lobby.hpp"
#include "games/brick/lobby/file_watch.hpp"
#include "games/brick/lobby/library.hpp"

namespace arcade::brick {

/// Knows the level sets, and answers for the options `set` and `level` and the flags `levels` and `stage`.
class BrickLobby final : public game::Lobby {
public:
    /// `folders` hold the installed sets.
    BrickLobby(game::Services& services, std::vector<std::filesystem::path> folders);

    std::unique_ptr<game::Game> start(const RunOptions& options) override;
    void repair(std::string_view mode, Choices& choices) override;
    std::string describe(std::string_view mode, const Choices& choices, std::string_view option) override;
    void open_chooser(std::string_view mode, const Choices& choices, std::string_view option) override;
    void take_flags(const game::FlagValues& flags, std::string_view mode, Choices& choices) override;
    void take_drop(game::Paths paths) override;
    void watch() override;

private:
    /// The file named by `--levels`.
    struct Watched {
        FileWatch watch;
        Library::Entry entry;
    };

    [[nodiscard]] SharedSet set_in(const Choices& choices);
    void reload(Watched& watched);

    game::Services& services_;
    Library library_;
    std::optional<Watched> watched_;
    SharedSet playing_;
};

}  // namespace arcade::brick
