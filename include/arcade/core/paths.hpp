#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Our text is UTF-8 everywhere, while a path made from a plain string is in Windows' own code page.
namespace arcade {

[[nodiscard]] inline std::filesystem::path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

[[nodiscard]] inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace arcade
