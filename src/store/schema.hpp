#pragma once

#include "store/database.hpp"

namespace arcade::store {

enum class Contents : std::uint8_t { blank, older, current, newer };

/// What `database` holds. One that is damaged, or is another program's, throws a `DatabaseError` that says
/// so.
[[nodiscard]] Contents inspect(Database& database);

/// Brings a blank or older database up to date, all or nothing.
void migrate(Database& database);

}  // namespace arcade::store
