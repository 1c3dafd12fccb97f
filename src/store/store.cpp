#include "arcade/store/store.hpp"

#include <utility>

#include <fmt/core.h>

#include "store/schema.hpp"

namespace arcade::store {
namespace {

constexpr std::string_view file_name = "arcade5.db";

std::vector<Entry> select_top_ten(Database& database, const Table& table) {
    Statement rows = database.query(
        "SELECT id, score, name, date, date(date, 'localtime') FROM scores "
        "WHERE game = ? AND mode = ? AND options = ? ORDER BY score DESC, id LIMIT 10",
        table.game, table.mode, table.options);
    std::vector<Entry> entries;
    while (rows.step())
        entries.push_back({rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), rows.text(4)});
    return entries;
}

std::filesystem::path unused_name_for_damaged(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        auto name = file.parent_path() / fmt::format("arcade5.damaged-{}.db", number);
        if (!std::filesystem::exists(name)) return name;
    }
}

}  // namespace

Store::Store(const std::optional<std::filesystem::path>& folder) {
    if (!folder) {
        fall_back_to_memory(Trouble::Kind::cannot_save);
        return;
    }
    try {
        file_ = std::filesystem::absolute(*folder) / file_name;
        std::filesystem::create_directories(*folder);
        open_file();
    } catch (const DatabaseError& error) {
        error.means_damage() ? replace_damaged_file() : fall_back_to_memory(Trouble::Kind::cannot_save);
    } catch (const std::filesystem::filesystem_error&) {
        fall_back_to_memory(Trouble::Kind::cannot_save);
    }
}

Store::~Store() = default;

void Store::open_file() {
    database_ = std::make_unique<Database>(file_);
    const Contents contents = inspect(*database_);
    if (contents == Contents::newer) {
        fall_back_to_memory(Trouble::Kind::newer);
    } else if (contents != Contents::current) {
        migrate(*database_);
    }
}

void Store::fall_back_to_memory(Trouble::Kind why) {
    database_ = std::make_unique<Database>(":memory:");
    migrate(*database_);
    unkept_because_ = why;
    trouble_ = {why};
}

void Store::replace_damaged_file() {
    const bool replaced_by_another_window = database_->has_moved();
    database_.reset();
    try {
        if (replaced_by_another_window) return open_file();
        const auto kept_as = unused_name_for_damaged(file_);
        std::filesystem::rename(file_, kept_as);
        open_file();
        trouble_ = {Trouble::Kind::damaged, kept_as.filename().string()};
    } catch (const std::runtime_error&) {
        fall_back_to_memory(Trouble::Kind::cannot_save);
    }
}

/// Runs `work`, once more on a new file if it meets damage, and gives an empty result if it fails.
template <class Work>
auto Store::attempt(Work work) {
    for (const bool first_try : {true, false}) {
        try {
            return work();
        } catch (const DatabaseError& error) {
            if (!first_try || !error.means_damage()) break;
            replace_damaged_file();
        }
    }
    trouble_ = {Trouble::Kind::cannot_save};
    return decltype(work())();
}

std::optional<EntryId> Store::add(const Table& table, Score score, std::string_view name) {
    // A table that fills up as usual must not pass for saved.
    if (unkept_because_) trouble_ = {*unkept_because_};
    return attempt([&]() -> std::optional<EntryId> {
        database_->change("INSERT INTO scores (game, mode, options, score, name) VALUES (?, ?, ?, ?, ?)",
                          table.game, table.mode, table.options, score, name);
        return database_->integer("SELECT last_insert_rowid()");
    });
}

bool Store::raise(EntryId entry, Score score) {
    return attempt([&] {
        database_->change("UPDATE scores SET score = max(score, ?) WHERE id = ?", score, entry);
        return database_->integer("SELECT changes()") == 1;
    });
}

void Store::rename(EntryId entry, std::string_view name) {
    attempt([&] { database_->change("UPDATE scores SET name = ? WHERE id = ?", name, entry); });
}

std::vector<Entry> Store::top_ten(const Table& table) {
    return attempt([&] { return select_top_ten(*database_, table); });
}

Score Store::best(const Table& table) {
    const auto entries = top_ten(table);
    return entries.empty() ? 0 : entries.front().score;
}

Score Store::best_of_game(std::string_view game) {
    return attempt([&] { return database_->integer("SELECT max(score) FROM scores WHERE game = ?", game); });
}

std::optional<std::string> Store::setting(std::string_view key) {
    return attempt([&] {
        Statement row = database_->query("SELECT value FROM settings WHERE key = ?", key);
        return row.step() ? std::optional(row.text(0)) : std::nullopt;
    });
}

void Store::set(std::string_view key, std::string_view value) {
    if (setting(key) == value) return;
    attempt([&] { database_->change("REPLACE INTO settings VALUES (?, ?)", key, value); });
}

std::optional<Trouble> Store::take_trouble() {
    return std::exchange(trouble_, std::nullopt);
}

std::vector<Ranking> read_rankings(const std::filesystem::path& folder) {
    const auto file = std::filesystem::absolute(folder) / file_name;
    if (!std::filesystem::exists(file)) return {};
    try {
        Database database(file);
        const Contents contents = inspect(database);
        if (contents == Contents::blank) return {};
        if (contents == Contents::newer)
            throw std::runtime_error("it is from a newer version of Arcade Five");
        std::vector<Ranking> rankings;
        for (Statement rows =
                 database.query("SELECT DISTINCT game, mode, options FROM scores ORDER BY 1, 2, 3");
             rows.step();) {
            const Table table{rows.text(0), rows.text(1), rows.text(2)};
            rankings.push_back({table, select_top_ten(database, table)});
        }
        return rankings;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.what()));
    }
}

}  // namespace arcade::store
