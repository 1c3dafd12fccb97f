#pragma once

#include <span>

#include "arcade/core/identity.hpp"
#include "store/database.hpp"

// A run's log is a row for each save while it goes on, and one deflated row once it has ended.
namespace arcade::store {

/// Empty unless it is whole, from the first tick to the last save.
[[nodiscard]] std::vector<std::string> select_log(Database& database, Id row);
/// Replaces the run's log, and makes it the latest.
void pack_log(Database& database, Id row, std::span<const std::string> log);
/// Drops the logs of ended runs that are neither in a top ten, among the latest, pinned nor being raced.
void prune_logs(Database& database);

}  // namespace arcade::store
