#pragma once

#include <filesystem>

namespace arcade::platform::pictures {

/// The desktop's folder for pictures, or else the home folder, or else the present one.
[[nodiscard]] std::filesystem::path find_pictures_folder();

}  // namespace arcade::platform::pictures
