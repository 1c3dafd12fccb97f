#pragma once

#include "arcade/ui/page.hpp"

namespace arcade::ui {

inline constexpr float header_height = 48;

/// A dialog's title, with the `back` button at its left.
void header(const Page& page, Box box, std::string_view title, std::function<void()> back);

}  // namespace arcade::ui
