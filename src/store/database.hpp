#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <sqlite3.h>

namespace arcade::store {

class DatabaseError : public std::runtime_error {
public:
    DatabaseError(int code, const std::string& message) : std::runtime_error(message), code_(code) {}

    /// Whether the file's contents are at fault, rather than the disk or another process.
    [[nodiscard]] bool means_damage() const { return code_ == SQLITE_CORRUPT || code_ == SQLITE_NOTADB; }

private:
    int code_;
};

class Statement {
public:
    Statement(sqlite3* connection, const char* sql);

    void bind(int index, std::int64_t value);
    void bind(int index, std::string_view value);

    /// Moves to the next row, if there is one.
    bool step();
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement_{nullptr, sqlite3_finalize};
};

/// An SQLite connection whose failures are `DatabaseError`s.
class Database {
public:
    /// Creates the file if it is missing. `":memory:"` makes a database that is not kept.
    explicit Database(const std::filesystem::path& file);

    /// Whether the file has been renamed or deleted since it was opened.
    [[nodiscard]] bool has_moved() const;

    /// Whether the file ends partway through a page, which SQLite reads as if zeros followed.
    [[nodiscard]] bool is_cut_off();

    /// Runs statements that take no values and return no rows.
    void execute(const std::string& sql);

    /// Keeps all that `work` changes, or nothing if it throws.
    void transact(const std::function<void()>& work);

    /// A statement with `values` bound to its `?`s, before its first row.
    template <class... Values>
    [[nodiscard]] Statement query(const char* sql, const Values&... values) {
        Statement statement(connection_.get(), sql);
        [[maybe_unused]] int index = 0;
        (statement.bind(++index, values), ...);
        return statement;
    }

    template <class... Values>
    void change(const char* sql, const Values&... values) {
        query(sql, values...).step();
    }

    /// The first column of the first row.
    template <class... Values>
    [[nodiscard]] std::int64_t integer(const char* sql, const Values&... values) {
        Statement statement = query(sql, values...);
        statement.step();
        return statement.integer(0);
    }

    /// The first column of the first row, if there is one.
    template <class... Values>
    [[nodiscard]] std::optional<std::string> text(const char* sql, const Values&... values) {
        Statement statement = query(sql, values...);
        return statement.step() ? std::optional(statement.text(0)) : std::nullopt;
    }

private:
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> connection_{nullptr, sqlite3_close};
};

}  // namespace arcade::store
