#include "arcade/store/store.hpp"
#include "store/data_file.hpp"

namespace arcade::store {
namespace {

constexpr std::int64_t most_runs_in_a_slot = 10;

}  // namespace

void Store::keep_run(const KeptRun& run) {
    file_->write([run](Database& database) {
        database.change("REPLACE INTO kept_runs (run, game, slot, score, data) VALUES (?, ?, ?, ?, ?)",
                        run.id, run.game, run.slot, run.score, run.data);
        database.change(
            "DELETE FROM kept_runs WHERE sequence IN (SELECT sequence FROM kept_runs "
            "WHERE game = ? AND slot = ? ORDER BY sequence DESC LIMIT -1 OFFSET ?)",
            run.game, run.slot, most_runs_in_a_slot);
    });
}

void Store::drop_run(RunId run) {
    file_->write([run](Database& database) { database.change("DELETE FROM kept_runs WHERE run = ?", run); });
}

std::vector<KeptRun> Store::kept_runs() {
    return file_->read([](Database& database) {
        std::vector<KeptRun> runs;
        Statement rows =
            database.query("SELECT run, game, slot, score, data FROM kept_runs ORDER BY sequence DESC");
        while (rows.step())
            runs.push_back({rows.integer(0), rows.text(1), rows.text(2), rows.integer(3), rows.text(4)});
        return runs;
    });
}

void Store::add_counts(std::string_view game, const Counts& gains) {
    file_->write(
        [game = std::string(game), gains](Database& database) {
            for (const auto& [tally, gain] : gains) {
                database.change(
                    "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET total = total + "
                    "?3, "
                    "best = max(best, ?4)",
                    game, tally, gain.total, gain.best);
            }
        },
        DataFile::Retry::yes);
}

Counts Store::counts(std::string_view game) {
    return file_->read([&](Database& database) {
        Counts counts;
        Statement rows = database.query("SELECT tally, total, best FROM tallies WHERE game = ?", game);
        while (rows.step()) counts[rows.text(0)] = {rows.integer(1), rows.integer(2)};
        return counts;
    });
}

void Store::record_daily(Day day, std::string_view game, Score score) {
    file_->write(
        [=, game = std::string(game)](Database& database) {
            database.change(
                "INSERT INTO dailies VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET score = ?3 WHERE ?3 > "
                "score",
                std::int64_t{day.time_since_epoch().count()}, game, score);
        },
        DataFile::Retry::yes);
}

DailyScores Store::daily_scores() {
    return file_->read([](Database& database) {
        DailyScores scores;
        Statement rows = database.query("SELECT day, game, score FROM dailies");
        while (rows.step()) scores[Day(std::chrono::days(rows.integer(0)))][rows.text(1)] = rows.integer(2);
        return scores;
    });
}

}  // namespace arcade::store
