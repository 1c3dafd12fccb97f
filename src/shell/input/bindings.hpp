#pragma once

#include <optional>
#include <variant>

#include "arcade/core/device.hpp"
#include "arcade/core/input.hpp"

namespace arcade::shell {

using Control = std::variant<Key, PadButton>;

/// What a control means on a screen, as an `Action` is what it means in a game.
enum class Command : std::uint8_t {
    left,
    right,
    up,
    down,
    next,
    confirm,
    back,
    erase,
    pause,
    start,  ///< Pauses and resumes, and confirms elsewhere.
    fullscreen,
};

struct Meaning {
    std::optional<Action> action;
    std::optional<Command> command;
};

[[nodiscard]] Meaning meaning_of(Control control);

/// The unit vector of a direction; nothing for other commands.
[[nodiscard]] std::optional<Vec2> heading_of(Command command);

}  // namespace arcade::shell
