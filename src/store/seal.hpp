#pragma once

#include <string>
#include <string_view>

// The seal lies in bytes of the header that SQLite leaves at zero, and is the hash of the file without it.
namespace arcade::store {

inline constexpr std::size_t seal_offset = 72;
inline constexpr std::size_t seal_size = 16;

[[nodiscard]] std::string_view seal_of(std::string_view bytes);
/// `bytes` must have a whole header.
[[nodiscard]] std::string sealed(std::string bytes);

}  // namespace arcade::store
