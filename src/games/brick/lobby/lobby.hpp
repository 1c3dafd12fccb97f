#pragma once

#include "arcade/game/lobby.hpp"
#include "games/brick/lobby/file_watch.hpp"
#include "games/brick/lobby/set_library.hpp"

namespace arcade::brick {

/// Knows the level sets, and answers for the options `set` and `level` and the flags `levels` and `stage`.
class BrickLobby final : public game::Lobby {
public:
    /// `folders` hold the installed sets.
    BrickLobby(const game::Services& services, std::vector<std::filesystem::path> folders);

    void repair(std::string_view mode, Choices& choices) override;
    void complete(RunSpec& spec) override;
    std::string describe(std::string_view mode, const Choices& choices, std::string_view option) override;
    void open_chooser(std::string_view mode, const Choices& choices, std::string_view option) override;
    std::vector<std::string> values_of(std::string_view option) override;
    void take_flags(const game::FlagValues& flags, RunSpec& spec) override;
    void take_drop(game::Paths paths) override;
    void watch(const RunSpec& running) override;
    void catch_up() override { library_.catch_up(); }

private:
    /// The file named by `--levels`.
    struct Watched {
        FileWatch watch;
        SetLibrary::Entry entry;
    };

    /// Null if it is gone.
    [[nodiscard]] SharedSet set_in(const Choices& choices);
    void reload(Watched& watched);

    game::Services services_;
    SetLibrary library_;
    std::optional<Watched> watched_;
};

[[nodiscard]] std::unique_ptr<game::Lobby> make_lobby(const game::Services& services);

}  // namespace arcade::brick
