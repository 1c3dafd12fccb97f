#pragma once

#include <array>
#include <string_view>

#include "games/shooter/view/palette.hpp"

namespace arcade::thunder {

using shooter::alarm;
using shooter::gold;
using shooter::ink;

inline constexpr gfx::Color violet = gfx::rgb(0xb388ff);
inline constexpr gfx::Color ice = gfx::rgb(0x9fefff);
inline constexpr gfx::Color mint = gfx::rgb(0x5fe39a);

struct ItemLook {
    std::string_view art;
    gfx::Color color;
    std::string_view key;
    std::string_view sound;
    std::string_view name;  ///< A phrase.
};

/// In the order of `Item`.
inline constexpr auto item_looks = std::to_array<ItemLook>({
    {"thunder/items/heal", mint, "1", "shooter/heal", "thunder.legend.heal"},
    {"thunder/items/shield", ice, "2", "shooter/shield-up", "thunder.legend.shield"},
    {"thunder/items/wingman", violet, "3", "thunder/wingman", "thunder.legend.wingman"},
    {"thunder/items/power", gold, "4", "shooter/power", "thunder.legend.power"},
});

}  // namespace arcade::thunder
