#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace arcade::platform {

enum class UserFolder : std::uint8_t { pictures, downloads, desktop };

/// Failing that, the player's home.
[[nodiscard]] std::filesystem::path user_folder(UserFolder which);

/// All or nothing. It throws `std::runtime_error` with the cause.
void save_bytes(std::string_view bytes, const std::filesystem::path& file);

}  // namespace arcade::platform
