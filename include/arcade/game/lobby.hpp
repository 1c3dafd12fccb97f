#pragma once

#include "arcade/game/game.hpp"
#include "arcade/game/services.hpp"

namespace arcade::game {

/// The values given for a game's own flags, by name without the dashes.
using FlagValues = std::map<std::string, std::string>;

/// What a game knows between runs: its level sets, its themes, its own screens. One lives for the whole
/// launch, and is made at first need. A game with none of these needs no lobby.
class Lobby {
public:
    virtual ~Lobby() = default;

    /// Takes the place of the descriptor's `start`, for a run that needs more than its options.
    [[nodiscard]] virtual std::unique_ptr<Game> start(const RunOptions& options) = 0;

    /// Replaces remembered values of open options that are gone, or not yet reached.
    virtual void repair(std::string_view /*mode*/, Choices& /*choices*/) {}

    /// Whether such a run enters the scores.
    [[nodiscard]] virtual bool ranks(std::string_view /*mode*/, const Choices& /*choices*/) const {
        return true;
    }

    /// For an open option: what its button says, and opening the screen that picks its value.
    [[nodiscard]] virtual std::string describe(std::string_view mode, const Choices& choices,
                                               std::string_view option) = 0;
    virtual void open_chooser(std::string_view mode, const Choices& choices, std::string_view option) = 0;

    /// Applies the command line, before the first run. A wrong value throws `std::invalid_argument`, with one
    /// line that names the flag and its valid values; a file that can't be used throws `std::runtime_error`.
    virtual void take_flags(const FlagValues& /*flags*/, std::string_view /*mode*/, Choices& /*choices*/) {}

    /// Files dropped on the window: all that fall on this game's screens, and elsewhere those that its
    /// descriptor recognises.
    virtual void take_drop(Paths /*paths*/) {}

    /// Called on every tick while a run of this game exists and the program is awake, and on regaining focus.
    virtual void watch() {}
};

}  // namespace arcade::game
