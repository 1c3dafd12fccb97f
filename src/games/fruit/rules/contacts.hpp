#pragma once

#include <span>
#include <utility>
#include <vector>

#include "games/fruit/rules/fruit.hpp"

namespace arcade::fruit {

/// How far over the crate its lid is: the largest fruit hangs with its top outside the field.
inline constexpr float headroom = 160;

/// How far resting things sink into each other, so that they touch at every step and do not tremble.
inline constexpr float slop = 0.24F;

/// The walls, floor and lid. They stand a little inside the crate, so that what sinks into them does too.
inline constexpr Box walls = united(crate, crate.moved({0, -headroom})).grown(-2 * slop);

/// A fruit that overlaps an older one, or a wall.
struct Contact {
    std::pair<int, int> ids;  ///< A wall's is negative.
    float push = 0;           ///< The force along the normal.
    float grip = 0;           ///< Friction's force across it.

    // The rest is found afresh at each step.
    std::size_t first = 0;   ///< An index of a fruit.
    std::size_t second = 0;  ///< For a wall, one past the last fruit's.
    Vec2 normal;             ///< From the second to the first.

    [[nodiscard]] bool is_with_wall() const { return ids.second < 0; }

    void serialize(auto& archive) { archive(ids, push, grip); }
};

/// What touches what, in the order of ids. A contact that lasts keeps its forces from step to step.
class Contacts {
public:
    /// `fruits` are in the order of their ids.
    [[nodiscard]] std::span<Contact> find(std::span<const Fruit> fruits);

    void serialize(auto& archive) { archive(present_); }

private:
    void keep_forces();

    std::vector<Contact> present_;
    std::vector<Contact> past_;
};

}  // namespace arcade::fruit
