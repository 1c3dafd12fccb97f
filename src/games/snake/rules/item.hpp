#pragma once

#include <string_view>

#include "games/snake/rules/board.hpp"

namespace arcade::snake {

enum class ItemKind : std::uint8_t { fruit, poison, shrink, doubling, life, slow };

/// In the order of `ItemKind`.
inline constexpr std::array<std::string_view, 6> item_ids{"fruit",  "poison", "shrink",
                                                          "double", "life",   "slow"};

[[nodiscard]] constexpr std::string_view id_of(ItemKind kind) {
    return item_ids.at(static_cast<std::size_t>(kind));
}

[[nodiscard]] constexpr bool is_bonus(ItemKind kind) {
    return kind > ItemKind::poison;
}

inline constexpr int fruit_varieties = 5;
/// How long a bonus lies on the lawn.
inline constexpr int bonus_ticks = 600;

/// Something on the lawn that a snake can eat.
struct Item {
    ItemKind kind = ItemKind::fruit;
    Cell cell;
    int variety = 0;  ///< Two fruit of one variety are twins: eating either comes out at the other.
    int age = 0;      ///< In ticks.
    Direction heading = Direction::right;  ///< For fruit that moves.
    Cell last_cell = cell;                 ///< Where it was before the last step.

    void serialize(auto& archive) { archive(kind, cell, variety, age, heading, last_cell); }
};

}  // namespace arcade::snake
