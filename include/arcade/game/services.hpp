#pragma once

#include <memory>

#include "arcade/core/run.hpp"
#include "arcade/core/shelf.hpp"
#include "arcade/game/own_screen.hpp"
#include "arcade/jobs/jobs.hpp"
#include "arcade/lang/language.hpp"
#include "arcade/sound/cue.hpp"

namespace arcade::gfx {
class PictureCodec;
}

// What the shell does for one game's lobby and screens. `key`s name phrases, and `value`s fill their `{}`.
namespace arcade::game {

/// Each call is a request. The shell carries them out in order, once the present event or tick is over.
class Navigation {
public:
    virtual ~Navigation() = default;

    virtual void open(std::unique_ptr<OwnScreen> screen) = 0;
    /// Closes the top screen.
    virtual void close() = 0;
    virtual void move_focus(std::string_view id) = 0;

    /// Changes what the ready screen has picked. An empty `mode` keeps the mode; other choices stay too.
    virtual void choose(std::string_view mode, const Choices& choices) = 0;
    /// Does the same and starts a run, in place of any screen or run there is. It asks first where that would
    /// end a long run or interrupt a daily challenge.
    virtual void start_run(std::string_view mode, const Choices& choices) = 0;
    /// Leaves the present run for a trial of it with these choices changed. It never asks, so that run is
    /// kept, unless it is itself a trial that has not passed a checkpoint.
    virtual void start_trial(const Choices& choices) = 0;
};

/// Telling and asking the player.
class Dialogs {
public:
    virtual ~Dialogs() = default;

    /// The one used last, for wording a prompt.
    [[nodiscard]] virtual Device device() const = 0;
    virtual void notify(std::string_view key, const std::string& value = {}) = 0;
    virtual void play(sound::Cue cue) = 0;

    /// Each opens a screen of the shell's, and calls back, as it closes, only if the player agrees.
    virtual void ask_text(std::string_view key, const std::string& initial, std::size_t most_characters,
                          std::function<void(const std::string&)> answered) = 0;
    virtual void confirm(std::string_view key, const std::string& value, std::function<void()> agreed) = 0;
};

/// The player's own files.
class Files {
public:
    virtual ~Files() = default;

    [[nodiscard]] virtual const gfx::PictureCodec& pictures() const = 0;
    /// Where the machine has a picker, as a browser has, files can be reached in no other way.
    [[nodiscard]] virtual bool has_picker() const { return false; }
    /// `media_types` is a list with commas, or empty for any file. What the player picks arrives as a drop.
    virtual void open_picker(const std::string& /*media_types*/) {}
};

/// What the player has played of this game.
class Records {
public:
    virtual ~Records() = default;

    /// The most that any one run has made of a tally: how far the player has got.
    [[nodiscard]] virtual std::int64_t best(std::string_view tally) const = 0;
    /// Whether any kept run has all of these choices, and ending those that do. Their scores stay.
    [[nodiscard]] virtual bool keeps_run_with(const Choices& choices) = 0;
    virtual void end_runs_with(const Choices& choices) = 0;
};

/// What a lobby is made with. It hands each of its parts only what that uses.
struct Services {
    const lang::Language& language;  ///< Always the present one.
    Shelf& shelf;
    jobs::Jobs& jobs;  ///< A completion may outlive the screen that started it, but not the lobby.
    Files& files;
    Records& records;
    Dialogs& dialogs;
    Navigation& navigation;
};

}  // namespace arcade::game
