#pragma once

#include <array>
#include <string_view>

#include "arcade/gfx/color.hpp"

namespace arcade::thunder {

inline constexpr gfx::Color violet = gfx::rgb(0xb388ff);
inline constexpr gfx::Color ink = gfx::rgb(0x14122b);
inline constexpr gfx::Color ice = gfx::rgb(0x9fefff);
inline constexpr gfx::Color gold = gfx::rgb(0xffd866);
inline constexpr gfx::Color mint = gfx::rgb(0x5fe39a);
inline constexpr gfx::Color alarm = gfx::rgb(0xff4d6a);

struct ItemLook {
    std::string_view art;
    gfx::Color color;
    std::string_view key;
    std::string_view sound;
};

/// In the order of `Item`.
inline constexpr auto item_looks = std::to_array<ItemLook>({
    {"thunder/items/heal", mint, "1", "shooter/heal"},
    {"thunder/items/shield", ice, "2", "shooter/shield-up"},
    {"thunder/items/wingman", violet, "3", "thunder/wingman"},
    {"thunder/items/power", gold, "4", "shooter/power"},
});

}  // namespace arcade::thunder
