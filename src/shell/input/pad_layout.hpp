#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "arcade/core/device.hpp"

// Where the parts of a usual pad are on one that reports only numbers.
namespace arcade::shell {

/// A number for one way of one part of a `RawPadEvent`. It is stored.
[[nodiscard]] constexpr int raw_input(RawPadEvent::Part part, int index, int way = 0) {
    return 10'000 * static_cast<int>(part) + 10 * index + way;
}

inline constexpr int no_raw_input = -1;

/// A button, or an axis in one direction.
struct PadPart {
    std::string_view id;  ///< Stored.
    std::string_view label;
    std::variant<PadButton, PadAxis> control;
    float direction = 1;
};

inline constexpr auto pad_parts = std::to_array<PadPart>({
    {"a", "A", PadButton::a},
    {"b", "B", PadButton::b},
    {"x", "X", PadButton::x},
    {"y", "Y", PadButton::y},
    {"left-shoulder", "LB", PadButton::left_shoulder},
    {"right-shoulder", "RB", PadButton::right_shoulder},
    {"right-trigger", "RT", PadAxis::right_trigger},
    {"start", "Start", PadButton::start},
    {"up", "↑", PadButton::up},
    {"right", "→", PadButton::right},
    {"down", "↓", PadButton::down},
    {"left", "←", PadButton::left},
    {"stick-left", "LS ←", PadAxis::left_x, -1},
    {"stick-right", "LS →", PadAxis::left_x},
    {"stick-up", "LS ↑", PadAxis::left_y, -1},
    {"stick-down", "LS ↓", PadAxis::left_y},
    {"tilt-left", "RS ←", PadAxis::right_x, -1},
    {"tilt-right", "RS →", PadAxis::right_x},
});

/// The raw input of each of `pad_parts`.
using PadLayout = std::array<int, pad_parts.size()>;

/// As most pads have it, which is enough to reach the screen that asks for the truth.
inline constexpr PadLayout guessed_layout = [] {
    using enum RawPadEvent::Part;
    return PadLayout{raw_input(button, 0),  raw_input(button, 1),  raw_input(button, 2),
                     raw_input(button, 3),  raw_input(button, 4),  raw_input(button, 5),
                     raw_input(button, 7),  raw_input(button, 9),  raw_input(hat, 0, 0),
                     raw_input(hat, 0, 1),  raw_input(hat, 0, 2),  raw_input(hat, 0, 3),
                     raw_input(axis, 0, 0), raw_input(axis, 0, 1), raw_input(axis, 1, 0),
                     raw_input(axis, 1, 1), no_raw_input,          no_raw_input};
}();

}  // namespace arcade::shell
