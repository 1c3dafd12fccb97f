#pragma once

#include "arcade/ui/layout.hpp"

namespace arcade::shell {

/// Cards stand in one row with the tools below, or in a grid whose last cell holds the tools.
struct MenuLayout {
    MenuLayout(Box window, std::size_t games, std::size_t tool_count);

    Box logo;
    ui::Grid cards;
    ui::Grid tools;
    bool labels_tools = true;
};

}  // namespace arcade::shell
