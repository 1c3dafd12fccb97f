#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "arcade/core/input.hpp"
#include "arcade/gfx/canvas.hpp"

// What a game has to show around its field. The shell lays it out for the window's shape, and adds the
// score, the best score and the pause button. Labels are keys of the language table.
namespace arcade::game {

/// A row of lives or hearts, the lost ones dimmed. The art is square.
struct Pips {
    std::string_view art;
    int count = 0;
    int capacity = 0;
};

struct Bar {
    float fraction = 0;
    gfx::Color color;
};

/// Draws within a box of any shape and size. It is called in the frame that made it, so it may hold
/// references.
using Drawing = std::function<void(const gfx::Canvas&, Box)>;

struct Readout {
    using Value = std::variant<std::string, Pips, Bar, Drawing>;

    std::string_view label;
    Value value;
};

/// An effect that is running out, shown in a corner of the field.
struct Timer {
    std::string_view art;
    float fraction = 0;  ///< What is left.
};

/// A button that holds `action` down while it is clicked or touched.
struct HudButton {
    std::string_view id;
    Action action;
    std::string_view art;
    std::optional<int> count;  ///< Dims the button at 0.
    std::string_view key;      ///< The key that does the same, shown to keyboard players.
    bool chosen = false;       ///< The one that `Action::use_item` would use.
};

struct Hud {
    std::vector<Readout> readouts;  ///< Three at most.
    std::optional<Readout> aside;   ///< A larger drawing, shown only where there are side panels.
    std::vector<Timer> timers;
    std::vector<HudButton> buttons;  ///< Four at most. One that fires replaces automatic fire.
    /// What the game waits for. The shell shows the phrase `<prompt>.keyboard`, `.mouse`, `.touch` or `.pad`.
    std::string_view prompt;
};

/// One line of the results.
struct Figure {
    std::string_view label;
    std::string value;
};

}  // namespace arcade::game
