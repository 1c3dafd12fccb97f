#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arcade/core/run.hpp"
#include "arcade/store/trouble.hpp"

namespace arcade::store {

class DataFile;

/// Names one top ten.
struct Table {
    std::string game;
    std::string mode;
    std::string options;  ///< The choices that change the play: `difficulty=easy`.

    friend bool operator==(const Table&, const Table&) = default;
};

/// Names a run, and so its one entry, across windows and launches.
using RunId = std::int64_t;
[[nodiscard]] RunId new_run_id();

struct Entry {
    RunId id = 0;
    Score score = 0;
    std::string name;
    std::string date;       ///< UTC, as `2027-01-02T18:30:00Z`.
    std::string local_day;  ///< As `2027-01-02`.
};

struct Ranking {
    Table table;
    std::vector<Entry> entries;
};

/// A run that was left unfinished.
struct KeptRun {
    RunId id = 0;
    std::string game;
    std::string slot;  ///< What it belongs to on the ready screen: usually its mode.
    Score score = 0;
    std::string data;
};

struct Count {
    std::int64_t total = 0;  ///< Over all runs.
    std::int64_t best = 0;   ///< In any one.
};

using Counts = std::map<std::string, Count, std::less<>>;

/// A day in UTC.
using Day = std::chrono::sys_days;
/// The score of each game that was played, for each day with any.
using DailyScores = std::map<Day, std::map<std::string, Score, std::less<>>>;

/// Everything that is kept, in `arcade5.db`. Changes are written in order on a worker, each all or nothing,
/// and a reading waits for them. No call throws for the state of the disk or the file: the game plays on,
/// and `take_trouble` says why.
class Store {
public:
    /// Without a folder, nothing outlives the store.
    explicit Store(const std::optional<std::filesystem::path>& folder);
    /// Finishes writing.
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    [[nodiscard]] bool is_writing() const;
    void finish_writing();
    /// Never waits: it gives nothing while a change is being written.
    [[nodiscard]] std::optional<Trouble> take_trouble();

    /// Makes the run's entry, or raises it; never lowers it.
    void record(RunId run, const Table& table, Score score, std::string_view name);
    void rename(RunId run, std::string_view name);
    void clear_scores(std::string_view game);
    /// Best first, and the earlier of two equal scores.
    [[nodiscard]] std::vector<Entry> top_ten(const Table& table);
    /// The last `count`, oldest first.
    [[nodiscard]] std::vector<Score> recent_scores(const Table& table, int count);
    [[nodiscard]] Score best(const Table& table);
    [[nodiscard]] Score best_of_game(std::string_view game);
    /// Those with an entry.
    [[nodiscard]] std::vector<Table> tables_of(std::string_view game);

    [[nodiscard]] std::optional<std::string> setting(std::string_view key);
    void set(std::string_view key, std::string_view value);

    /// A slot holds several runs, so that two windows never overwrite each other's.
    void keep_run(const KeptRun& run);
    void drop_run(RunId run);
    /// Latest first.
    [[nodiscard]] std::vector<KeptRun> kept_runs();

    /// Adds to each total, and raises each best.
    void add_counts(std::string_view game, const Counts& gains);
    [[nodiscard]] Counts counts(std::string_view game);

    /// Marks the day's challenge as played; never lowers its score.
    void record_daily(Day day, std::string_view game, Score score);
    [[nodiscard]] DailyScores daily_scores();

    /// A game's own keys and bytes. A change without a value erases its key.
    using ShelfChanges = std::map<std::string, std::optional<std::string>>;
    void change_shelf(std::string_view game, ShelfChanges changes);
    [[nodiscard]] std::optional<std::string> shelf_value(std::string_view game, std::string_view key);
    [[nodiscard]] std::vector<std::string> shelf_keys(std::string_view game, std::string_view prefix);

private:
    std::unique_ptr<DataFile> file_;
};

/// Every top ten in `folder`'s data file, which may be missing. Throws if it cannot be read.
[[nodiscard]] std::vector<Ranking> read_rankings(const std::filesystem::path& folder);

}  // namespace arcade::store
