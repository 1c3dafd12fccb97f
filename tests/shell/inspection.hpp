#pragma once

#include <set>

#include "cabinet.hpp"

namespace arcade::testing {

/// Each fault in words.
using Faults = std::set<std::string>;

/// Text that is cut, overlaps other text, is under 11 points, lacks a glyph or has less than 4.5:1 contrast
/// with the shapes behind it. Only quads from `first` on are looked at, and none under a dialog's veil.
[[nodiscard]] Faults text_faults(const gfx::DrawList& list, Viewport window, std::size_t first = 0);

/// Buttons that leave the window, overlap, or are under 44 points.
[[nodiscard]] Faults target_faults(const nlohmann::json& state, Viewport window);

[[nodiscard]] bool has_every_glyph(const std::string& text);

/// As WCAG defines it.
[[nodiscard]] double contrast(gfx::Color a, gfx::Color b);

}  // namespace arcade::testing
