#include "arcade/platform/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <string>
#include <system_error>
#include <utility>

#include <SDL.h>

#include "arcade/core/paths.hpp"

namespace arcade::platform {
namespace {

std::filesystem::path path_in_variable(const char* name) {
    const char* value = SDL_getenv(name);
    return path_of(value != nullptr ? value : "");
}

/// Linux desktops name the folder in the user's language, in a line like `XDG_PICTURES_DIR="$HOME/图片"`.
std::filesystem::path folder_of_desktop(const std::filesystem::path& home, const std::string& key) {
    const std::string setting = "XDG_" + key + "_DIR=\"";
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

std::filesystem::path user_folder(UserFolder which) {
    using Names = std::pair<const char*, const char*>;
    constexpr std::array names{Names{"PICTURES", "Pictures"}, Names{"DOWNLOAD", "Downloads"},
                               Names{"DESKTOP", "Desktop"}};
    const auto [key, usual_name] = names.at(std::to_underlying(which));
    std::filesystem::path home = path_in_variable("HOME");
    if (home.empty()) home = path_in_variable("USERPROFILE");
    std::error_code error;
    for (const auto& folder : {folder_of_desktop(home, key), home / usual_name, home}) {
        if (folder.is_absolute() && std::filesystem::is_directory(folder, error)) return folder;
    }
    return std::filesystem::current_path(error);
}

void save_bytes(std::string_view bytes, const std::filesystem::path& file) {
    std::ofstream stream(file, std::ios::binary);
    const bool is_begun = stream.is_open();
    if (is_begun && stream << bytes) stream.close();
    if (stream) return;

    const std::error_code cause(errno, std::generic_category());
    stream.close();
    std::error_code ignored;
    if (is_begun && std::filesystem::is_regular_file(file, ignored)) std::filesystem::remove(file, ignored);
    throw std::system_error(cause, "cannot write " + utf8_of(file));
}

}  // namespace arcade::platform
