#include "store/schema.hpp"

#include <algorithm>
#include <format>

namespace arcade::store {
namespace {

constexpr std::int64_t most_pages_checked = 256;

bool seems_sound(Database& database) {
    const std::int64_t pages = database.integer("PRAGMA page_count");
    // SQLite reads a file that ends partway through a page as if zeros followed.
    const std::int64_t size = database.size();
    if (size > 0 && size < std::max<std::int64_t>(pages, 1) * database.integer("PRAGMA page_size"))
        return false;
    // Checking every page of a large file would hold up the start. There, damage is met when it is read,
    // as it always is on the shelf, where a damaged value is no reason to replace the file.
    return pages > most_pages_checked ||
           database.integer(
               "SELECT count(*) FROM sqlite_schema, pragma_quick_check(name) "
               "WHERE type = 'table' AND name <> 'shelf' AND quick_check <> 'ok'") == 0;
}

}  // namespace

std::int64_t format_of(Database& database) {
    return database.integer("PRAGMA user_version");
}

std::int64_t inspect(Database& database) {
    std::int64_t format = 0;
    database.transact(Database::Access::read, [&] {
        format = format_of(database);
        const std::int64_t owner = database.integer("PRAGMA application_id");
        const bool is_ours = owner == application_id && format > 0;
        if (is_ours && format > present_format) throw NewerFormat();
        const bool is_blank =
            owner == 0 && format == 0 && database.integer("SELECT count(*) FROM sqlite_schema") == 0;
        if (!is_ours && !is_blank) throw DatabaseError(SQLITE_NOTADB, "not an Arcade Five data file");
        if (!seems_sound(database)) throw DatabaseError(SQLITE_CORRUPT, "the data file is damaged");
    });
    return format;
}

void raise_format(Database& database, std::int64_t format) {
    for (std::int64_t step = format_of(database); step < format; ++step) {
        format_steps.at(static_cast<std::size_t>(step))(database);
        database.execute(
            std::format("PRAGMA user_version = {}; PRAGMA application_id = {}", step + 1, application_id));
    }
}

void migrate(Database& database) {
    // The format is read again under the lock, since another window may just have migrated.
    database.transact(Database::Access::write, [&] { raise_format(database, present_format); });
}

}  // namespace arcade::store
