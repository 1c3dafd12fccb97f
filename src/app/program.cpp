#include "app/program.hpp"

#include <cstring>
#include <format>
#include <fstream>
#include <iostream>

#include "app/reports.hpp"
#include "app/script.hpp"
#include "arcade/core/paths.hpp"
#include "arcade/platform/terminal.hpp"

namespace arcade::app {
namespace {

std::ifstream open_script(const std::string& name) {
    std::ifstream file(path_of(name), std::ios::binary);
    file.peek();  // A folder opens, and only fails when read.
    if (file.fail())
        throw std::runtime_error(std::format("cannot read the script {}: {}", name, std::strerror(errno)));
    return file;
}

void play(const CommandLine& line, game::Catalog catalog) {
    std::ifstream file = line.script && line.script != "-" ? open_script(*line.script) : std::ifstream();
    auto application = std::make_unique<Application>(line, catalog);
    if (!line.script) return platform::run_in_real_time(std::move(application));
    run_script(*application, file.is_open() ? file : std::cin, std::cout);
    application->close();
}

}  // namespace

int run_program(std::vector<std::string> arguments, game::Catalog catalog) {
    platform::connect_terminal();
    try {
        const CommandLine line = parse_command_line(std::move(arguments), catalog);
        if (line.answer) {
            std::cout << *line.answer;
        } else if (line.prints_scores) {
            print_scores(data_folder(line), std::cout);
        } else if (line.file_to_verify) {
            verify_runs(*line.file_to_verify, catalog, std::cout);
        } else {
            play(line, catalog);
        }
        return 0;
    } catch (const std::exception& error) {
        // It may quote an argument, and must still be one line.
        std::string message = error.what();
        std::ranges::replace(message, '\n', ' ');
        platform::report_failure(message);
        return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
    }
}

}  // namespace arcade::app
