#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "arcade/core/input.hpp"

namespace arcade::thunder {

enum class Item : std::uint8_t { heal, shield, wingman, power };

struct ItemSpec {
    Item item;
    std::string_view id;
    Action action;
    int duration;  ///< In ticks.
};

inline constexpr auto item_specs = std::to_array<ItemSpec>({
    {Item::heal, "heal", Action::item_1, 0},
    {Item::shield, "shield", Action::item_2, 240},
    {Item::wingman, "wingman", Action::item_3, 900},
    {Item::power, "power", Action::item_4, 480},
});

inline constexpr int most_of_an_item = 9;
inline constexpr int heal_amount = 40;
inline constexpr float shield_radius = 44;
inline constexpr float shield_clearing_radius = 220;

struct Pickup {
    std::optional<Item> item;  ///< Without one it is a medal, which scores.
    Vec2 at;
    Vec2 velocity;

    void serialize(auto& archive) { archive(item, at, velocity); }
};

}  // namespace arcade::thunder
