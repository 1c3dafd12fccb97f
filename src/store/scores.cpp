#include <algorithm>

#include "arcade/store/store.hpp"
#include "store/writer.hpp"

// Every reading here seeks in an index, so none slows down as the runs pile up.
namespace arcade::store {
namespace {

std::vector<Entry> select_top_ten(Database& database, const Table& table) {
    Statement rows = database.query(
        "SELECT id, entry_score, name, date, date(date, 'localtime') FROM runs WHERE entry_score IS NOT NULL "
        "AND game = ? AND mode = ? AND options = ? ORDER BY entry_score DESC, entry_order LIMIT 10",
        table.game, table.mode, table.options);
    std::vector<Entry> entries;
    while (rows.step())
        entries.push_back({rows.integer(0), rows.integer(1), rows.text(2), rows.text(3), rows.text(4)});
    return entries;
}

/// The distinct values of `column` among the entries that meet `conditions`, with one seek for each.
template <class... Values>
std::vector<std::string> distinct(Database& database, const std::string& column,
                                  const std::string& conditions, const Values&... values) {
    const std::string sql = "SELECT " + column + " FROM runs WHERE entry_score IS NOT NULL AND " +
                            conditions + column + " >= ? ORDER BY 1 LIMIT 1";
    std::vector<std::string> found;
    while (auto next = database.text(sql, values..., found.empty() ? "" : found.back() + '\0'))
        found.push_back(*next);
    return found;
}

std::vector<Table> select_tables(Database& database, const std::string& game) {
    std::vector<Table> tables;
    for (const auto& mode : distinct(database, "mode", "game = ? AND ", game)) {
        for (const auto& options : distinct(database, "options", "game = ? AND mode = ? AND ", game, mode))
            tables.push_back({game, mode, options});
    }
    return tables;
}

}  // namespace

void Store::rename(Id run, std::string_view name) {
    writer_->write(Edit(Edit::Of::runs, [run, name = std::string(name)](Session& session) {
        session.database.change("UPDATE runs SET name = ? WHERE id = ?", name, session.ids.row_of(run));
    }));
}

void Store::clear_scores(std::string_view game) {
    writer_->write(Edit(Edit::Of::runs, [game = std::string(game)](Session& session) {
        Database& database = session.database;
        database.change(
            "DELETE FROM recordings WHERE NOT is_pinned AND run IN (SELECT id FROM runs WHERE game = ? AND "
            "kept_order IS NULL) "
            "AND run NOT IN (SELECT rival FROM runs WHERE kept_order IS NOT NULL)",
            game);
        database.change(
            "DELETE FROM log_pieces WHERE run NOT IN (SELECT run FROM recordings) AND run IN (SELECT id FROM "
            "runs WHERE game = ?)",
            game);
        database.change(
            "DELETE FROM runs WHERE game = ? AND kept_order IS NULL AND day IS NULL AND id NOT IN (SELECT "
            "run FROM recordings)",
            game);
        database.change(
            "UPDATE runs SET entry_score = NULL, daily_score = 0, name = iif(kept_order IS NULL AND id IN "
            "(SELECT run FROM recordings), name, '') WHERE game = ?",
            game);
        database.change(
            "DELETE FROM levels WHERE hash NOT IN (SELECT levels FROM runs WHERE levels IS NOT NULL)");
    }));
}

std::vector<Entry> Store::top_ten(const Table& table) {
    return writer_->read([&](Session& session) {
        std::vector<Entry> entries = select_top_ten(session.database, table);
        for (Entry& entry : entries) entry.id = session.ids.run_of(entry.id);
        return entries;
    });
}

std::vector<Score> Store::recent_scores(const Table& table, int count) {
    return writer_->read([&](Session& session) {
        Statement rows = session.database.query(
            "SELECT entry_score FROM runs WHERE entry_score IS NOT NULL AND game = ? AND mode = ? AND "
            "options = ? "
            "ORDER BY entry_order DESC LIMIT ?",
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
    return writer_->read(
        [&](Session& session) { return select_tables(session.database, std::string(game)); });
}

DailyScores Store::daily_scores() {
    return writer_->read([](Session& session) {
        DailyScores scores;
        Statement rows = session.database.query(
            "SELECT day, game, max(daily_score) FROM runs WHERE day IS NOT NULL GROUP BY day, game");
        while (rows.step()) scores[Day(std::chrono::days(rows.integer(0)))][rows.text(1)] = rows.integer(2);
        return scores;
    });
}

std::vector<Ranking> read_rankings(const std::filesystem::path& folder) {
    const auto file = data_file_in(folder);
    if (!std::filesystem::exists(file)) return {};
    std::vector<Ranking> rankings;
    read_unchanged(file, [&](Database& database) {
        for (const auto& game : distinct(database, "game", "")) {
            for (const Table& table : select_tables(database, game))
                rankings.push_back({table, select_top_ten(database, table)});
        }
    });
    return rankings;
}

}  // namespace arcade::store
