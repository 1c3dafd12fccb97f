#pragma once

#include "arcade/store/runs.hpp"
#include "store/database.hpp"

// Runs by the ids of their rows.
namespace arcade::store {

[[nodiscard]] std::optional<StoredRun> select_run(Database& database, Id row);
/// Drops its state, and packs its log.
void end_row(Database& database, Id row);

}  // namespace arcade::store
