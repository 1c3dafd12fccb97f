#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arcade/core/run.hpp"

namespace arcade::snake {

enum class Twist : std::uint8_t {
    wrap,
    stones,
    portal_fruit,
    poison,
    moving_fruit,
    many_fruit,
    darkness,
    no_death
};

inline constexpr std::array all_twists{Twist::wrap,     Twist::stones,       Twist::portal_fruit,
                                       Twist::poison,   Twist::moving_fruit, Twist::many_fruit,
                                       Twist::darkness, Twist::no_death};

/// In the order of `Twist`.
inline constexpr std::array<std::string_view, 8> twist_ids{"wrap",  "stones", "twins", "poison",
                                                           "wings", "plenty", "dark",  "zen"};

[[nodiscard]] constexpr std::string_view id_of(Twist twist) {
    return twist_ids.at(static_cast<std::size_t>(twist));
}

[[nodiscard]] std::optional<Twist> twist_named(std::string_view id);

/// Any mix of twists.
class Twists {
public:
    constexpr Twists() = default;
    constexpr Twists(std::initializer_list<Twist> twists) {
        for (const Twist twist : twists) toggle(twist);
    }

    constexpr void toggle(Twist twist) { bits_ ^= bit(twist); }
    [[nodiscard]] constexpr bool has(Twist twist) const { return (bits_ & bit(twist)) != 0; }

    friend constexpr bool operator==(Twists, Twists) = default;
    void serialize(auto& archive) { archive(bits_); }

private:
    [[nodiscard]] static constexpr unsigned bit(Twist twist) { return 1U << static_cast<unsigned>(twist); }

    unsigned bits_ = 0;
};

[[nodiscard]] std::vector<Twists> every_mix();

struct NamedMix {
    std::string_view id;
    Twists twists;
};

inline constexpr NamedMix mayhem{"mayhem",
                                 {Twist::wrap, Twist::stones, Twist::portal_fruit, Twist::poison,
                                  Twist::moving_fruit, Twist::many_fruit, Twist::darkness}};

/// The mixes that keep scores.
inline constexpr std::array named_mixes{NamedMix{"orchard", {Twist::many_fruit, Twist::moving_fruit}},
                                        NamedMix{"picnic", {Twist::wrap, Twist::many_fruit, Twist::no_death}},
                                        NamedMix{"wormhole", {Twist::wrap, Twist::portal_fruit}},
                                        NamedMix{"rockery", {Twist::stones, Twist::poison}},
                                        NamedMix{"midnight", {Twist::darkness, Twist::poison}},
                                        mayhem};

[[nodiscard]] const NamedMix* named_mix(Twists twists);

/// A named mix's id; otherwise the twists' ids joined by `+`, or `plain` for none.
[[nodiscard]] std::string mix_id(Twists twists);

/// The reverse of `mix_id`; nothing if `id` is no mix.
[[nodiscard]] std::optional<Twists> parse_mix(std::string_view id);

/// The option `mix`, or the first named mix if that makes no sense.
[[nodiscard]] Twists chosen_twists(const Choices& choices);

}  // namespace arcade::snake
