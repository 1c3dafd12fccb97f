#include "store/schema.hpp"

#include <array>

#include <fmt/core.h>

namespace arcade::store {
namespace {

constexpr std::int64_t application_id = 0x41524335;  // "ARC5"
constexpr std::int64_t most_pages_checked = 256;

/// Step N takes a file from `user_version` N to N + 1. A released step never changes: add another.
constexpr std::array migrations{
    R"(CREATE TABLE scores (
           sequence INTEGER PRIMARY KEY,
           run INTEGER NOT NULL UNIQUE,
           game TEXT NOT NULL,
           mode TEXT NOT NULL,
           options TEXT NOT NULL,
           score INTEGER NOT NULL,
           name TEXT NOT NULL,
           date TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')));
       CREATE INDEX scores_by_rank ON scores (game, mode, options, score DESC);
       CREATE INDEX scores_by_time ON scores (game, mode, options);
       CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
       CREATE TABLE kept_runs (
           sequence INTEGER PRIMARY KEY,
           run INTEGER NOT NULL UNIQUE,
           game TEXT NOT NULL,
           slot TEXT NOT NULL,
           score INTEGER NOT NULL,
           data TEXT NOT NULL);
       CREATE TABLE tallies (
           game TEXT, tally TEXT, total INTEGER NOT NULL, best INTEGER NOT NULL,
           PRIMARY KEY (game, tally)) WITHOUT ROWID;
       CREATE TABLE dailies (
           day INTEGER, game TEXT, score INTEGER NOT NULL,
           PRIMARY KEY (day, game)) WITHOUT ROWID;
       CREATE TABLE shelf (
           game TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,
           UNIQUE (game, key));)",
};

}  // namespace

Contents inspect(Database& database) {
    // One statement, so that another window's first start cannot come between the three readings.
    Statement header = database.query(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
        "FROM pragma_application_id, pragma_user_version");
    header.step();
    const std::int64_t owner = header.integer(0);
    const std::int64_t version = header.integer(1);
    if (database.is_cut_off()) throw DatabaseError(SQLITE_CORRUPT, "the data file is cut off");
    if (owner == 0 && version == 0 && header.integer(2) == 0) return Contents::blank;
    if (owner != application_id || version < 1)
        throw DatabaseError(SQLITE_NOTADB, "not an Arcade Five data file");
    if (version > std::ssize(migrations)) return Contents::newer;
    // Checking every page of a large file would hold up the start. There, damage is met when it is read.
    const bool is_small = database.integer("PRAGMA page_count") <= most_pages_checked;
    if (is_small && database.integer("SELECT quick_check = 'ok' FROM pragma_quick_check") == 0) {
        throw DatabaseError(SQLITE_CORRUPT, "the data file is damaged");
    }
    return version < std::ssize(migrations) ? Contents::older : Contents::current;
}

void migrate(Database& database) {
    database.transact([&] {
        // Read under the lock, since another window may just have migrated.
        for (auto step = static_cast<std::size_t>(database.integer("PRAGMA user_version"));
             step < migrations.size(); ++step) {
            database.execute(migrations.at(step));
            database.execute(fmt::format("PRAGMA user_version = {}", step + 1));
        }
        database.execute(fmt::format("PRAGMA application_id = {}", application_id));
    });
}

}  // namespace arcade::store
