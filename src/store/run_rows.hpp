#pragma once

#include "arcade/store/runs.hpp"
#include "store/database.hpp"

// Runs by the ids of their rows.
namespace arcade::store {

[[nodiscard]] std::optional<StoredRun> select_run(Database& database, Id row);
/// Empty unless it is whole, from the first tick to the last save.
[[nodiscard]] std::vector<std::string> select_log(Database& database, Id row);
void end_row(Database& database, Id row);

}  // namespace arcade::store
