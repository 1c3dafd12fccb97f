#pragma once

#include "store/formats.hpp"

namespace arcade::store {

inline constexpr std::int64_t application_id = 0x41524335;  // "ARC5"

class NewerFormat : public std::runtime_error {
public:
    NewerFormat() : std::runtime_error("it is from a newer version of Arcade Five") {}
};

/// It is 0 for a blank database.
[[nodiscard]] std::int64_t format_of(Database& database);

/// The format of a file that has just been opened. Throws `NewerFormat`; or, if it is damaged or another
/// program's, a `DatabaseError` that means damage.
[[nodiscard]] std::int64_t inspect(Database& database);

/// Brings a blank or older database up to `format`, within the caller's transaction.
void raise_format(Database& database, std::int64_t format);
/// Brings it up to date, all or nothing.
void migrate(Database& database);

}  // namespace arcade::store
