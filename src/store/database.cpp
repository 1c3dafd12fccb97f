#include "store/database.hpp"

#include <algorithm>
#include <thread>

#include "arcade/core/paths.hpp"

namespace arcade::store {
namespace {

std::error_code system_cause(sqlite3* connection) {
    int number = sqlite3_system_errno(connection);
    // A commit that fails leaves its cause only with the file.
    if (number == 0) sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &number);
    return {number, std::system_category()};
}

void check_call(sqlite3* connection, int code) {
    if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
    const int kind = code & 0xff;
    const std::string message =
        sqlite3_errcode(connection) == kind ? sqlite3_errmsg(connection) : sqlite3_errstr(kind);
    const bool is_systems = kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN;
    throw DatabaseError(kind, message, is_systems ? system_cause(connection) : std::error_code());
}

/// An empty view may hold a null pointer, which SQLite would take for NULL.
const char* start_of(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

}  // namespace

Statement::~Statement() {
    if (!statement_) return;
    sqlite3_reset(statement_.get());
    sqlite3_clear_bindings(statement_.get());
    *home_ = std::move(statement_);
}

void Statement::bind(int index, std::int64_t value) {
    check(sqlite3_bind_int64(statement_.get(), index, value));
}

void Statement::bind(int index, std::string_view value) {
    check(sqlite3_bind_text64(statement_.get(), index, start_of(value), value.size(), SQLITE_TRANSIENT,
                              SQLITE_UTF8));
}

void Statement::bind(int index, Blob value) {
    check(sqlite3_bind_blob64(statement_.get(), index, start_of(value.bytes), value.bytes.size(),
                              SQLITE_TRANSIENT));
}

bool Statement::step() {
    const int code = sqlite3_step(statement_.get());
    check(code);
    return code == SQLITE_ROW;
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

void Statement::check(int code) const {
    check_call(sqlite3_db_handle(statement_.get()), code);
}

Database::Database() : Database(":memory:") {}

Database::Database(const std::filesystem::path& file) {
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(utf8_of(file).c_str(), &opened, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(opened);
    check_call(opened, code);
    // SQLite's own timeout starts again at each statement, and in some builds counts in whole seconds.
    sqlite3_busy_handler(
        opened, [](void* self, int) { return static_cast<Database*>(self)->wait_for_lock() ? 1 : 0; }, this);
    // Freed pages are wiped, so that salvage cannot bring back what was deleted.
    execute("PRAGMA secure_delete = ON");
}

void Database::execute(const std::string& sql) {
    check_call(connection_.get(), sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::transact(Access access, const std::function<void()>& work) {
    // An exclusive lock meets another program's reader before the work is done, not after.
    change(access == Access::write ? "BEGIN EXCLUSIVE" : "BEGIN");
    try {
        work();
        // A reading that has passed over damage could not commit.
        change(access == Access::write ? "COMMIT" : "ROLLBACK");
    } catch (...) {
        // Some failures have rolled back already.
        sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

std::int64_t Database::size() const {
    sqlite3_int64 size = 0;
    check_call(connection_.get(), file().pMethods->xFileSize(&file(), &size));
    if (size > 0) return size;
    // SQLite takes a file of one byte for an empty one.
    std::error_code in_memory;
    return std::filesystem::file_size(path_of(sqlite3_db_filename(connection_.get(), "main")), in_memory) == 1
               ? 1
               : 0;
}

// Read through SQLite's own handle, because closing another would drop this process's POSIX locks.
std::string Database::bytes() const {
    constexpr std::size_t chunk = 1U << 16U;
    std::string bytes(static_cast<std::size_t>(size()), '\0');
    for (std::size_t at = 0; at < bytes.size(); at += chunk) {
        const auto count = static_cast<int>(std::min(chunk, bytes.size() - at));
        check_call(connection_.get(),
                   file().pMethods->xRead(&file(), &bytes[at], count, static_cast<sqlite3_int64>(at)));
    }
    return bytes;
}

std::string Database::serialized() const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    if (!bytes) check_call(connection_.get(), SQLITE_NOMEM);
    return {bytes.get(), bytes.get() + size};
}

void Database::load(std::string_view bytes) {
    auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
    if (copy == nullptr) return check_call(connection_.get(), SQLITE_NOMEM);
    std::ranges::copy(bytes, reinterpret_cast<char*>(copy));
    check_call(connection_.get(),
               sqlite3_deserialize(connection_.get(), "main", copy, std::ssize(bytes), std::ssize(bytes),
                                   SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
}

void Database::reserve() {
    if (sqlite3_db_readonly(connection_.get(), "main") == 1) check_call(connection_.get(), SQLITE_READONLY);
    for (const int level : {SQLITE_LOCK_SHARED, SQLITE_LOCK_RESERVED}) {
        int code = SQLITE_OK;
        do {
            code = file().pMethods->xLock(&file(), level);
        } while (code == SQLITE_BUSY && wait_for_lock());
        check_call(connection_.get(), code);
    }
}

Statement Database::prepare(std::string_view sql) {
    auto found = prepared_.find(sql);
    if (found == prepared_.end())
        found = prepared_.try_emplace(std::string(sql), nullptr, sqlite3_finalize).first;
    auto& [text, handle] = *found;
    if (!handle) {
        sqlite3_stmt* statement = nullptr;
        check_call(connection_.get(),
                   sqlite3_prepare_v2(connection_.get(), text.c_str(), -1, &statement, nullptr));
        handle.reset(statement);
    }
    return Statement(handle);
}

sqlite3_file& Database::file() const {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    return *file;
}

bool Database::wait_for_lock() const {
    if (Clock::now() >= deadline_) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return true;
}

}  // namespace arcade::store
