#include "platform/pictures/folder.hpp"

#include <fstream>
#include <string>

#include <SDL.h>

#include "arcade/core/paths.hpp"

namespace arcade::platform::pictures {
namespace {

std::filesystem::path path_in_variable(const char* name) {
    const char* value = SDL_getenv(name);
    return path_of(value != nullptr ? value : "");
}

/// Linux desktops name the folder in the user's language, in a line like `XDG_PICTURES_DIR="$HOME/图片"`.
std::filesystem::path desktop_pictures_folder(const std::filesystem::path& home) {
    constexpr std::string_view setting = "XDG_PICTURES_DIR=\"";
    constexpr std::string_view in_home = "$HOME/";
    const std::filesystem::path settings = path_in_variable("XDG_CONFIG_HOME");
    std::ifstream file((settings.empty() ? home / ".config" : settings) / "user-dirs.dirs");
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(setting)) continue;
        const std::string value = line.substr(setting.size(), line.rfind('"') - setting.size());
        return home / path_of(value.starts_with(in_home) ? value.substr(in_home.size()) : value);
    }
    return {};
}

}  // namespace

std::filesystem::path find_pictures_folder() {
    std::filesystem::path home = path_in_variable("HOME");
    if (home.empty()) home = path_in_variable("USERPROFILE");
    std::error_code error;
    for (const auto& folder : {desktop_pictures_folder(home), home / "Pictures", home}) {
        if (folder.is_absolute() && std::filesystem::is_directory(folder, error)) return folder;
    }
    return std::filesystem::current_path(error);
}

}  // namespace arcade::platform::pictures
