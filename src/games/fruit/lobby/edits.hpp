#pragma once

#include <functional>

#include "games/fruit/lobby/theme_record.hpp"

namespace arcade::fruit {

/// One change to a theme, made to whatever is stored by the time it is written. It owns all that it touches.
using Edit = std::function<void(ThemeRecord&)>;

// `seen` is the theme as the player saw it. Another window may have changed it since, and none of these takes
// that back.
namespace edits {

[[nodiscard]] Edit rename(std::string name);
[[nodiscard]] Edit swap_levels(std::size_t first, std::size_t second);

/// Each follows the picture if it has moved, and leaves alone one that has taken its place.
[[nodiscard]] Edit crop(ThemeRecord seen, std::size_t slot, Crop crop);
[[nodiscard]] Edit remove(ThemeRecord seen, std::size_t slot);

/// Puts each picture in its slot. One whose level has been given another goes to the next empty level, if
/// any.
[[nodiscard]] Edit place(ThemeRecord seen, const Pictures& pictures, std::vector<std::size_t> slots);

/// Whether all that differs between `before` and `after` is still as `after` has it.
[[nodiscard]] bool can_undo(const ThemeRecord& record, const ThemeRecord& before, const ThemeRecord& after);
/// Puts back what differs, if it can.
[[nodiscard]] Edit undo(ThemeRecord before, ThemeRecord after);

}  // namespace edits
}  // namespace arcade::fruit
