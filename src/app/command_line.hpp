#pragma once

#include <filesystem>
#include <stdexcept>

#include "arcade/shell/launch.hpp"

namespace arcade::app {

/// A wrong flag, value or script line. The program prints it and exits with 2.
using UsageError = std::invalid_argument;

struct CommandLine {
    std::optional<std::string> answer;  ///< What `--help` or `--version` prints, in place of running.
    shell::Launch launch;
    std::optional<gfx::PixelSize> window;
    std::optional<std::filesystem::path> data_folder;
    std::optional<std::string> script;
    std::optional<std::filesystem::path> file_to_verify;
    bool prints_scores = false;
};

/// `arguments` leaves out the program's name.
[[nodiscard]] CommandLine parse_command_line(std::vector<std::string> arguments, game::Catalog catalog);

}  // namespace arcade::app
