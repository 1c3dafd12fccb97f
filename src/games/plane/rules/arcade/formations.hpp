#pragma once

#include "games/plane/rules/arcade/enemy_kinds.hpp"
#include "games/shooter/rules/path.hpp"

namespace arcade::plane::arcade_mode {

enum class Order : std::uint8_t {
    file,     ///< One after another.
    vee,      ///< The middle one leads.
    mirrored  ///< A file, and its mirror image across the field.
};

/// Enemies of one kind that fly one path. A wave is a formation, mirrored or not and shifted at random.
struct Formation {
    std::string_view name;
    int from_level;
    EnemyType type;
    shooter::Path path;  ///< It starts outside the field and, but for divers, ends there.
    Order order;
    int count;
    int gap;       ///< Ticks from each rank to the next.
    float step;    ///< Sideways from each to the next, about the path.
    float leeway;  ///< How far a wave may be shifted to either side.
    int room;      ///< Ticks before the next wave, at level 1.

    [[nodiscard]] constexpr int files() const { return order == Order::mirrored ? 2 : 1; }
    [[nodiscard]] constexpr int members() const { return count * files(); }
};

/// The lone courier that brings each level's prize, and then the others in order of `from_level`.
[[nodiscard]] std::span<const Formation> all_formations();

[[nodiscard]] inline const Formation& supply_run() {
    return all_formations().front();
}

/// Those that waves are drawn from.
[[nodiscard]] inline std::span<const Formation> formations() {
    return all_formations().subspan(1);
}

}  // namespace arcade::plane::arcade_mode
