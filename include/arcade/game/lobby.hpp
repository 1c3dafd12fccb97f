#pragma once

#include "arcade/game/services.hpp"
#include "arcade/game/simulation.hpp"

namespace arcade::game {

/// The values given for a game's own flags, by name without the dashes.
using FlagValues = std::map<std::string, std::string>;

/// What a game knows between runs: its level sets, its themes, its own screens. One lives for the whole
/// launch, and is made at first need. A game with none of these gets this one as it is.
class Lobby {
public:
    virtual ~Lobby() = default;

    /// Replaces remembered values of open options that are gone, or not yet reached.
    virtual void repair(std::string_view /*mode*/, Choices& /*choices*/) {}
    /// The player is about to start such a run, so it may begin loading.
    virtual void prepare(std::string_view /*mode*/, const Choices& /*choices*/) {}
    /// Adds to a spec what its choices only name, such as the text of its levels, unless it has that already.
    /// It throws `std::runtime_error` if that cannot be had just now.
    virtual void complete(RunSpec& /*spec*/) {}
    /// For a game whose looks are the player's own.
    [[nodiscard]] virtual std::unique_ptr<View> view_of(const Simulation& simulation,
                                                        const RunSpec& /*spec*/) {
        return simulation.view();
    }

    /// Whether such a run enters the scores, if it is not practice.
    [[nodiscard]] virtual bool ranks(std::string_view /*mode*/, const Choices& /*choices*/) const {
        return true;
    }

    /// For an open option: its value in words, and opening the screen that picks it. `describe` is also asked
    /// about kept runs and old top tens, and starts nothing.
    [[nodiscard]] virtual std::string describe(std::string_view /*mode*/, const Choices& choices,
                                               std::string_view option) {
        return choices.at(std::string(option));
    }
    virtual void open_chooser(std::string_view /*mode*/, const Choices& /*choices*/,
                              std::string_view /*option*/) {}

    /// Every value that an open option could have here, reached or not, unless its values are numbers. A
    /// challenge code has room only for a hash of one.
    [[nodiscard]] virtual std::vector<std::string> values_of(std::string_view /*option*/) { return {}; }

    /// Applies the command line to the first run's choices and start point. A wrong value throws
    /// `std::invalid_argument`, with one line that names the flag and its valid values; a file that can't be
    /// used throws `std::runtime_error`.
    virtual void take_flags(const FlagValues& /*flags*/, RunSpec& /*spec*/) {}

    /// Files dropped on the window: those that its descriptor recognises, and on its own screens also those
    /// that no game does.
    virtual void take_drop(Paths /*paths*/) {}

    /// Called on every tick while a run of this game exists and the program is awake, and on regaining focus.
    virtual void watch(const RunSpec& /*running*/) {}
    /// The shelf may have changed under it: another window had the focus, or the data file is back.
    virtual void catch_up() {}
};

}  // namespace arcade::game
