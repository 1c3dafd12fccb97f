#pragma once

#include "arcade/ui/paged_grid.hpp"

// Small things that the theme screens share.
namespace arcade::fruit {

inline constexpr float tool_row_height = 52;
inline constexpr float tool_width = 52;

/// A sunken tile that can be pressed, and is lit when it `is_picked`.
void tile(const ui::Page& page, Box box, const std::string& id, bool is_picked, std::function<void()> press);

/// A number on a small disc.
void number_badge(const gfx::Canvas& canvas, Vec2 centre, std::size_t number, gfx::Color fill,
                  gfx::Color ink);

}  // namespace arcade::fruit
