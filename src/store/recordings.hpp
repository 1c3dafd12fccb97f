#pragma once

#include "arcade/store/runs.hpp"
#include "store/session.hpp"

namespace arcade::store {

/// Nothing if the run has no whole log.
[[nodiscard]] std::optional<Recording> select_recording(Database& database, Id row);

/// Without all that would let it count here: its top ten, its day, its being kept. Its id follows from what
/// it is.
[[nodiscard]] Recording as_received(Recording recording);
void insert_received(Session& session, Recording recording);

}  // namespace arcade::store
