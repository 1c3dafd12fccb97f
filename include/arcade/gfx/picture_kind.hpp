#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace arcade::gfx {

/// `heif` is the container of HEIC and AVIF.
enum class PictureKind : std::uint8_t { jpeg, png, webp, gif, bmp, heif };

/// How much of a file `picture_kind` needs.
inline constexpr std::size_t picture_signature_bytes = 32;

/// What a file that begins with `bytes` holds, if it is a picture.
[[nodiscard]] std::optional<PictureKind> picture_kind(std::string_view bytes);

}  // namespace arcade::gfx
