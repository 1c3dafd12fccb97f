#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "arcade/core/device.hpp"
#include "arcade/game/achievement.hpp"
#include "arcade/game/lobby.hpp"

namespace arcade::game {

/// What a finger on the field puts into the `Input`.
enum class TouchStyle : std::uint8_t {
    drag_and_fire,    ///< `drag`, and `fire` is held throughout.
    aim_and_release,  ///< `pointer` while it is down, and a press of `fire` when it lifts.
    follow_and_tap,   ///< `pointer` while it is down, and a press of `fire` on a tap.
    swipe,            ///< Presses of the four directions.
};

/// One line of how to play.
struct Hint {
    Device device;
    std::string_view picture;  ///< Art of 3:2, such as `"shell/controls/key-space"`.
    std::string_view text;     ///< A phrase of one to three words.
};

/// One thing on the field and what it means, for how to play.
struct Legend {
    std::string_view art;  ///< Fitted into a square.
    std::string_view text;
};

/// Something to pick on the ready screen. A value is shown as the phrase `<id>.<value>`.
struct Option {
    std::string_view id;
    std::vector<std::string_view> values;  ///< The ready screen offers the first until another is picked.
    std::string_view flag_default;         ///< For a run from the command line, if that is not the first.
    bool splits_scores = true;             ///< Each value has a top ten of its own.
    /// Its values are the lobby's business: it is a button with this icon of `shell/icons/`, which opens the
    /// lobby's chooser, and `values` holds only its default. A value has no comma or equals sign if it splits
    /// scores.
    std::string_view open_with_icon;
    bool is_only_looks = false;     ///< It changes nothing in the play, so a challenge code leaves it out.
    bool splits_kept_runs = false;  ///< A run with one value never replaces a kept run with another.
};

struct Mode {
    std::string_view id;  ///< Its name is the phrase `mode.<id>`.
    std::vector<Option> options;
    /// Where these are not empty, they take the place of the game's own in how to play.
    std::string_view goal;
    std::vector<Hint> hints;
    std::vector<Legend> legend;

    /// A new run never replaces a kept one unasked. Its `Parts` should have start points.
    bool is_long = false;
    bool is_practice = false;  ///< Its runs enter no top ten and earn nothing.
    bool is_match = false;     ///< Losing it is a defeat, whatever the score.
    /// The option whose value is the number of seats; without one there is one seat.
    std::string_view seats_option;
};

/// A command-line flag. One that only a single game has needs no `--game`.
struct Flag {
    enum class Effect : std::uint8_t {
        asks_lobby,
        starts_practice,  ///< It goes to the lobby too.
        picks_option,     ///< The mode's option of the same name, from among its values.
    };

    std::string_view name;        ///< Without the dashes.
    std::string_view value_name;  ///< `FILE`; empty for a switch.
    std::string_view help;
    std::string_view implied_mode;
    Effect effect = Effect::asks_lobby;
};

/// The colours of a game's cards and panels. Warm white text must read well on `panel`.
struct Theme {
    gfx::Color accent;
    gfx::Color panel;
};

/// All that the shell knows about a game. It also expects, for the game's `id`, the phrases `<id>.name`,
/// `<id>.short-name`, `<id>.tagline` and `<id>.goal`, the menu picture `<id>/card` and the window's
/// background `<id>/backdrop`; and `<id>/corner`, an ornament for the top left corner of its HUD panels.
struct Descriptor {
    std::string_view id;
    Theme theme;
    std::vector<Mode> modes;                 ///< The ready screen offers the first until another is picked.
    std::string_view flag_mode = "classic";  ///< When the command line names none.
    TouchStyle touch;
    bool counts_in_on_resume = true;
    int preview_head_start = 0;  ///< Ticks played before a preview is shown, so that it opens on some action.
    std::vector<Hint> hints;     ///< Up to four for each device.
    std::vector<Legend> legend;  ///< Up to four.
    std::vector<Achievement> achievements;
    /// The tallies whose totals the records show, up to three, as the phrases `<id>.total.<tally>`.
    std::vector<std::string_view> totals;
    std::string_view daily_mode =
        "classic";  ///< The daily challenge plays it with each option's first value.
    std::vector<Flag> flags;

    /// Rises with any change to how a log plays or to what a simulation saves, built-in levels included. A
    /// kept run of another revision goes on from its latest start point.
    int revision = 1;
    /// The run at tick 0, from the spec alone. It throws an `std::exception` if its start point or its levels
    /// make no sense.
    std::unique_ptr<Simulation> (*start)(const RunSpec&) = nullptr;
    /// The services outlive the lobby.
    std::unique_ptr<Lobby> (*make_lobby)(const Services&) = nullptr;
    /// Whether such a run wants the accelerometer. Null if none does.
    bool (*senses_tilt)(const Choices&) = nullptr;
    /// Whether a dropped file or folder looks like this game's. Null if it takes none.
    bool (*recognises)(const std::filesystem::path&) = nullptr;
};

/// Whether the mode has such an option, and that such a value.
[[nodiscard]] bool offers(const Mode& mode, std::string_view option, std::string_view value);
/// Whether the game has such a mode and choices. A run with any others is from a newer version.
[[nodiscard]] bool offers(const Descriptor& game, std::string_view mode, const Choices& choices);

/// A run of `mode` from its beginning, under the present rules. Options not in `choices` have their first
/// value.
[[nodiscard]] RunSpec spec_for(const Descriptor& game, std::string_view mode, Choices choices = {},
                               std::uint64_t seed = 0);

/// The game, mode or option with that id; null if there is none.
template <class Items>
[[nodiscard]] const auto* find_by_id(const Items& items, std::string_view id) {
    const auto found = std::ranges::find(items, id, &Items::value_type::id);
    return found == items.end() ? nullptr : &*found;
}

/// Games in menu order.
using Catalog = std::span<const Descriptor>;

}  // namespace arcade::game
