#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "games/brick/rules/wall.hpp"

namespace arcade::brick {

enum class Material : std::uint8_t {
    plain,
    armour,
    hidden,  ///< Armour that can't be seen until it is hit.
    healing,
    bomb,
    seed,   ///< Grows bricks around it when it is destroyed.
    stone,  ///< Yields only to a piercing ball.
    chaos,  ///< Stone that bounces a ball at random.
    steel,
};

struct BrickKind {
    char symbol;
    Material material = Material::plain;
    int hits = 1;

    /// Whether it must go before its level is cleared.
    [[nodiscard]] constexpr bool is_breakable() const { return material < Material::stone; }
};

inline constexpr auto brick_kinds = std::to_array<BrickKind>({
    {'d'},
    {'e'},
    {'f'},
    {'g'},
    {'h'},
    {'i'},
    {'j'},
    {'k'},
    {'F'},
    {'G'},
    {'H'},
    {'I'},
    {'J'},
    {'K'},
    {'a', Material::armour, 1},
    {'b', Material::armour, 2},
    {'c', Material::armour, 3},
    {'v', Material::hidden, 4},
    {'x', Material::healing, 1},
    {'y', Material::healing, 2},
    {'z', Material::healing, 3},
    {'*', Material::bomb},
    {'!', Material::seed},
    {'#', Material::stone},
    {'@', Material::chaos},
    {'E', Material::steel},
});

/// What a seed grows.
inline constexpr std::string_view grown_symbols = "FGHIJK";

/// The brick that `symbol` stands for; it does not stand if that is none.
[[nodiscard]] constexpr Brick brick_for(char symbol, Box box) {
    const auto kind = std::ranges::find(brick_kinds, symbol, &BrickKind::symbol);
    if (kind == brick_kinds.end()) return {.box = box, .stands = false};
    return {.box = box, .kind = static_cast<int>(kind - brick_kinds.begin()), .hits = kind->hits};
}

[[nodiscard]] constexpr const BrickKind& kind_of(const Brick& brick) {
    return brick_kinds.at(static_cast<std::size_t>(brick.kind));
}

}  // namespace arcade::brick
