#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include <sqlite3.h>

namespace arcade::store {

using Clock = std::chrono::steady_clock;

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(int code, const std::string& message, std::error_code cause = {})
        : std::runtime_error(message), code_(code), cause_(cause) {}

    [[nodiscard]] int code() const { return code_; }
    /// What the system said, if it was the system that failed.
    [[nodiscard]] std::error_code cause() const { return cause_; }
    /// Whether the file's contents are at fault, rather than the disk or another process.
    [[nodiscard]] bool means_damage() const { return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB; }

private:
    int code_;
    std::error_code cause_;
};

/// Bytes to bind that are not text.
struct Blob {
    std::string_view bytes;
};

class Statement {
public:
    using Handle = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

    /// Takes the statement in `home`, and puts it back when done, to be used again without parsing.
    explicit Statement(Handle& home) : home_(&home), statement_(std::move(home)) {}
    Statement(Statement&&) = default;
    ~Statement();

    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);
    void bind(int index, Blob value);
    template <class Value>
    void bind(int index, const std::optional<Value>& value) {
        if (value) bind(index, *value);
    }

    /// Moves to the next row, if there is one.
    bool step();
    [[nodiscard]] bool is_null(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    void check(int code) const;

    Handle* home_;
    Handle statement_;
};

/// An SQLite connection whose failures are `DatabaseError`s.
class Database {
public:
    enum class Access : std::uint8_t { read, write };

    /// A blank one, in memory.
    Database();
    /// The file must exist. An empty one is a blank database.
    explicit Database(const std::filesystem::path& file);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Sets how long to wait for others' locks, which at first is not at all.
    void wait_until(Clock::time_point deadline) { deadline_ = deadline; }

    /// Runs statements that take no values and return no rows.
    void execute(const std::string& sql);

    /// Nobody else writes while `work` runs. All that it changes is kept, or nothing if it throws.
    void transact(Access access, const std::function<void()>& work);

    /// A statement with `values` bound to its `?`s, before its first row.
    template <class... Values>
    [[nodiscard]] Statement query(std::string_view sql, const Values&... values) {
        Statement statement = prepare(sql);
        [[maybe_unused]] int index = 0;
        (statement.bind(++index, values), ...);
        return statement;
    }

    template <class... Values>
    void change(std::string_view sql, const Values&... values) {
        query(sql, values...).step();
    }

    /// The first column of the first row, or 0.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.step() ? statement.integer(0) : 0;
    }

    /// The first column of the first row, if there is one.
    template <class... Values>
    [[nodiscard]] std::optional<std::string> text(std::string_view sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.step() ? std::optional(statement.text(0)) : std::nullopt;
    }

    // These work on the file as a whole, whatever it holds.

    /// Whether it has been renamed or deleted since it was opened.
    [[nodiscard]] bool has_moved() const;
    [[nodiscard]] std::int64_t size() const;
    /// Pays no heed to locks.
    [[nodiscard]] std::string bytes() const;
    /// What a file of a database in memory would hold.
    [[nodiscard]] std::string serialized() const;
    /// Becomes a database in memory, with these contents.
    void load(std::string_view bytes);
    /// Keeps other writers out until the connection closes.
    void reserve();

private:
    [[nodiscard]] Statement prepare(std::string_view sql);
    [[nodiscard]] sqlite3_file& file() const;
    /// Sleeps for a moment, unless it is time to give up.
    [[nodiscard]] bool wait_for_lock() const;

    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
    std::map<std::string, Statement::Handle, std::less<>> prepared_;
    Clock::time_point deadline_;
};

}  // namespace arcade::store
