#pragma once

#include "arcade/game/lobby.hpp"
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
    /// When a file was written, and its size.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    /// The file named by `--levels`.
    struct Watched {
        std::filesystem::path file;
        Library::Entry entry;
        Stamp read;  // As it was when it was last read,
        Stamp seen;  // and when it was last looked at.
    };

    [[nodiscard]] static Stamp stamp_of(const std::filesystem::path& file);
    [[nodiscard]] SharedSet set_in(const Choices& choices);
    /// How many of a set's levels a run may start at.
    [[nodiscard]] std::size_t levels_open_in(const LevelSet& set) const;
    void reload(Watched& watched);

    game::Services& services_;
    Library library_;
    std::optional<Watched> watched_;
    SharedSet playing_;
    int ticks_watched_ = 0;
};

}  // namespace arcade::brick
