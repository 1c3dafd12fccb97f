#include <algorithm>

#include <fmt/core.h>

#include "arcade/store/store.hpp"
#include "store/data_file.hpp"
#include "store/schema.hpp"

// Every query here seeks in an index, so none slows down as the runs pile up.
namespace arcade::store {
namespace {

std::vector<Entry> select_top_ten(Database& database, const Table& table) {
    Statement rows = database.query(
        "SELECT run, score, name, date, date(date, 'localtime') FROM scores "
        "WHERE game = ? AND mode = ? AND options = ? ORDER BY score DESC, sequence LIMIT 10",
        table.game, table.mode, table.options);
    std::vector<Entry> entries;
    while (rows.step())
        entries.push_back({rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), rows.text(4)});
    return entries;
}

/// The distinct values that `sql` finds, where it takes the least value to look for as its last argument.
template <class... Values>
std::vector<std::string> distinct(Database& database, const char* sql, const Values&... values) {
    std::vector<std::string> found;
    while (auto next = database.text(sql, values..., found.empty() ? "" : found.back() + '\1'))
        found.push_back(*next);
    return found;
}

std::vector<Table> select_tables(Database& database, const std::string& game) {
    std::vector<Table> tables;
    for (const auto& mode : distinct(
             database, "SELECT mode FROM scores WHERE game = ? AND mode >= ? ORDER BY 1 LIMIT 1", game)) {
        for (const auto& options : distinct(
                 database,
                 "SELECT options FROM scores WHERE game = ? AND mode = ? AND options >= ? ORDER BY 1 LIMIT 1",
                 game, mode)) {
            tables.push_back({game, mode, options});
        }
    }
    return tables;
}

}  // namespace

void Store::record(RunId run, const Table& table, Score score, std::string_view name) {
    file_->write_and_vouch(
        [=, name = std::string(name)](Database& database) {
            database.change(
                "INSERT INTO scores (run, game, mode, options, score, name) VALUES (?, ?, ?, ?, ?, ?) "
                "ON CONFLICT DO UPDATE SET score = excluded.score WHERE excluded.score > score",
                run, table.game, table.mode, table.options, score, name);
        },
        DataFile::Retry::yes);
}

void Store::rename(RunId run, std::string_view name) {
    file_->write([run, name = std::string(name)](Database& database) {
        database.change("UPDATE scores SET name = ? WHERE run = ?", name, run);
    });
}

void Store::clear_scores(std::string_view game) {
    file_->write([game = std::string(game)](Database& database) {
        database.change("DELETE FROM scores WHERE game = ?", game);
    });
}

std::vector<Entry> Store::top_ten(const Table& table) {
    return file_->read([&](Database& database) { return select_top_ten(database, table); });
}

std::vector<Score> Store::recent_scores(const Table& table, int count) {
    return file_->read([&](Database& database) {
        Statement rows = database.query(
            "SELECT score FROM scores WHERE game = ? AND mode = ? AND options = ? ORDER BY sequence DESC "
            "LIMIT ?",
            table.game, table.mode, table.options, std::int64_t{count});
        std::vector<Score> scores;
        while (rows.step()) scores.push_back(rows.integer(0));
        std::ranges::reverse(scores);
        return scores;
    });
}

Score Store::best(const Table& table) {
    const auto entries = top_ten(table);
    return entries.empty() ? 0 : entries.front().score;
}

Score Store::best_of_game(std::string_view game) {
    Score highest = 0;
    for (const Table& table : tables_of(game)) highest = std::max(highest, best(table));
    return highest;
}

std::vector<Table> Store::tables_of(std::string_view game) {
    return file_->read([&](Database& database) { return select_tables(database, std::string(game)); });
}

std::vector<Ranking> read_rankings(const std::filesystem::path& folder) {
    const auto file = data_file_in(folder);
    if (!std::filesystem::exists(file)) return {};
    try {
        Database database(file);
        const Contents contents = inspect(database);
        if (contents == Contents::blank) return {};
        if (contents == Contents::newer)
            throw std::runtime_error("it is from a newer version of Arcade Five");
        if (contents == Contents::older) migrate(database);
        std::vector<Ranking> rankings;
        for (const auto& game :
             distinct(database, "SELECT game FROM scores WHERE game >= ? ORDER BY 1 LIMIT 1")) {
            for (const Table& table : select_tables(database, game))
                rankings.push_back({table, select_top_ten(database, table)});
        }
        return rankings;
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.what()));
    }
}

}  // namespace arcade::store
