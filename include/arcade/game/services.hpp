#pragma once

#include <memory>

#include "arcade/core/run.hpp"
#include "arcade/game/own_screen.hpp"
#include "arcade/jobs/jobs.hpp"
#include "arcade/lang/language.hpp"
#include "arcade/sound/cue.hpp"

namespace arcade::gfx {
class PictureCodec;
}

namespace arcade::game {

/// One game's own keys and bytes in the data file.
class Shelf {
public:
    virtual ~Shelf() = default;

    /// A value to put, or nothing to erase the key.
    using Changes = std::map<std::string, std::optional<std::string>>;

    [[nodiscard]] virtual std::optional<std::string> get(std::string_view key) = 0;
    /// In order.
    [[nodiscard]] virtual std::vector<std::string> keys(std::string_view prefix) = 0;
    /// All or nothing, and without holding up the frame. The player is told if it fails.
    virtual void change(Changes changes) = 0;
};

/// What the shell does for one game's lobby and screens. `key`s name phrases, and `value`s fill their `{}`.
class Services {
public:
    virtual ~Services() = default;

    [[nodiscard]] virtual const lang::Language& language() const = 0;
    [[nodiscard]] virtual Device device() const = 0;
    [[nodiscard]] virtual Shelf& shelf() = 0;
    /// A completion may outlive the screen that started it, but not the lobby.
    [[nodiscard]] virtual jobs::Jobs& jobs() = 0;
    [[nodiscard]] virtual const gfx::PictureCodec& pictures() const = 0;

    /// The most that any one run has made of a tally: how far the player has got.
    [[nodiscard]] virtual std::int64_t best(std::string_view tally) const = 0;

    virtual void notify(std::string_view key, const std::string& value = {}) = 0;
    virtual void play(sound::Cue cue) = 0;

    virtual void open(std::unique_ptr<OwnScreen> screen) = 0;
    /// Closes the top screen, which lives until the present event has been handled.
    virtual void close() = 0;
    virtual void move_focus(std::string_view id) = 0;

    /// Each opens a screen of the shell's, and calls back, after closing it, only if the player agrees.
    virtual void ask_text(std::string_view key, const std::string& initial, std::size_t most_characters,
                          std::function<void(const std::string&)> answered) = 0;
    virtual void confirm(std::string_view key, const std::string& value, std::function<void()> agreed) = 0;

    /// Where the machine has a picker, as a browser has, the player's files can be reached in no other way.
    [[nodiscard]] virtual bool has_file_picker() const = 0;
    /// `media_types` is a list with commas, or empty for any file. What the player picks arrives as a drop.
    virtual void open_file_picker(const std::string& media_types) = 0;

    /// Changes what the ready screen has picked. An empty `mode` keeps the mode; other choices stay too.
    virtual void choose(std::string_view mode, const Choices& choices) = 0;
    /// Does the same and starts a run, in place of any screen or run there is.
    virtual void start_run(std::string_view mode, const Choices& choices) = 0;
};

}  // namespace arcade::game
