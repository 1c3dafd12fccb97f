#pragma once

#include <cctype>
#include <charconv>
#include <optional>
#include <sstream>
#include <string_view>

#include "arcade/core/host.hpp"
#include "arcade/gfx/draw_list.hpp"

namespace arcade::app {

/// All of `text` as a number, whatever the locale.
template <class Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text) {
    Number value{};
    if constexpr (std::is_integral_v<Number>) {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
        return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
    } else {  // The web's standard library has from_chars only for whole numbers.
        std::istringstream digits{std::string(text)};
        digits.imbue(std::locale::classic());
        digits >> std::noskipws >> value;
        return digits && digits.eof() && !text.starts_with('+') ? std::optional(value) : std::nullopt;
    }
}

[[nodiscard]] inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(a, b, {}, lower, lower);
}

[[nodiscard]] constexpr bool is_window_size(gfx::PixelSize size) {
    return std::min(size.width, size.height) >= smallest_window_side &&
           std::max(size.width, size.height) <= largest_window_side;
}

}  // namespace arcade::app
