#pragma once

#include "platform/art/drawing.hpp"

// The small languages of SVG's attributes. Each reader throws `std::invalid_argument` if the text is not in
// it.
namespace arcade::platform::art {

[[noreturn]] void refuse(std::string_view text);

/// A plain number, or a percentage as a share of 1.
[[nodiscard]] float read_number(std::string_view text);
[[nodiscard]] std::vector<float> read_numbers(std::string_view text);
/// `#rrggbb`.
[[nodiscard]] gfx::Color read_color(std::string_view text);
[[nodiscard]] agg::trans_affine read_transform(std::string_view text);
[[nodiscard]] Path read_path(std::string_view text);

}  // namespace arcade::platform::art
