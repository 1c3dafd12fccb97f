#include "store/database.hpp"

namespace arcade::store {
namespace {

/// How long to wait for another window's save.
constexpr int busy_timeout_ms = 2000;

void check(sqlite3* connection, int code) {
    if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        throw DatabaseError(code, sqlite3_errmsg(connection));
    }
}

}  // namespace

Statement::Statement(sqlite3* connection, const char* sql) {
    sqlite3_stmt* prepared = nullptr;
    check(connection, sqlite3_prepare_v2(connection, sql, -1, &prepared, nullptr));
    statement_.reset(prepared);
}

void Statement::bind(int index, std::int64_t value) {
    check(sqlite3_db_handle(statement_.get()), sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
    // An empty view may hold a null pointer, which SQLite would take for NULL.
    const char* bytes = value.empty() ? "" : value.data();
    check(sqlite3_db_handle(statement_.get()),
          sqlite3_bind_text64(statement_.get(), index, bytes, value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

bool Statement::step() {
    const int code = sqlite3_step(statement_.get());
    check(sqlite3_db_handle(statement_.get()), code);
    return code == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const unsigned char* bytes = sqlite3_column_text(statement_.get(), column);
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

Database::Database(const std::filesystem::path& file) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open(reinterpret_cast<const char*>(file.u8string().c_str()), &opened);
    connection_.reset(opened);
    check(opened, code);
    sqlite3_busy_timeout(opened, busy_timeout_ms);
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool Database::is_cut_off() {
    const std::int64_t page_size = integer("PRAGMA page_size");
    const std::int64_t pages = integer("PRAGMA page_count");
    const auto* name = reinterpret_cast<const char8_t*>(sqlite3_db_filename(connection_.get(), "main"));
    std::error_code error;
    const auto bytes = static_cast<std::int64_t>(std::filesystem::file_size(name, error));
    return !error && bytes > 0 && bytes < std::max<std::int64_t>(pages, 1) * page_size;
}

void Database::transact(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (const DatabaseError&) {
        // Some failures have rolled back already.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::execute(const std::string& sql) {
    check(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

}  // namespace arcade::store
