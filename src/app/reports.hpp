#pragma once

#include <filesystem>
#include <ostream>

#include "arcade/game/descriptor.hpp"

// What the command line prints of a data file, as JSON and with no display.
namespace arcade::app {

void print_scores(const std::optional<std::filesystem::path>& folder, std::ostream& output);

/// Plays each recorded run, and prints a line for it. It throws `std::runtime_error` with the cause if there
/// is none, or one does not end as it claims to.
void verify_runs(const std::filesystem::path& file, game::Catalog catalog, std::ostream& output);

}  // namespace arcade::app
