#pragma once

#include <cstdint>

namespace arcade::gfx {

/// A share from 0 to 1 as a byte; anything outside is clamped.
[[nodiscard]] constexpr std::uint8_t to_byte(float share) {
    if (share <= 0) return 0;
    return share >= 1 ? 255 : static_cast<std::uint8_t>(static_cast<unsigned>(share * 510 + 1) / 2);
}

/// Straight alpha, in the byte order of the window's own pixels so that blits need no conversion.
struct Color {
    std::uint8_t blue = 0;
    std::uint8_t green = 0;
    std::uint8_t red = 0;
    std::uint8_t alpha = 0;

    [[nodiscard]] constexpr Color with_alpha(float share) const { return {blue, green, red, to_byte(share)}; }

    friend constexpr bool operator==(Color, Color) = default;
};

/// An opaque colour from `0xRRGGBB`.
[[nodiscard]] constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex >> 16U), 255};
}

inline constexpr Color white = rgb(0xffffff);
inline constexpr Color black = rgb(0x000000);

/// `from` at 0, `to` at 1.
[[nodiscard]] constexpr Color blended(Color from, Color to, float amount) {
    const int share = to_byte(amount);
    const auto channel = [share](int a, int b) {
        return static_cast<std::uint8_t>(a + (b - a) * share / 255);
    };
    return {channel(from.blue, to.blue), channel(from.green, to.green), channel(from.red, to.red),
            channel(from.alpha, to.alpha)};
}

}  // namespace arcade::gfx
