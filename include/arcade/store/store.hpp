#pragma once

#include <filesystem>

#include "arcade/core/shelf.hpp"
#include "arcade/store/runs.hpp"
#include "arcade/store/trouble.hpp"

namespace arcade::store {

class Writer;

/// Names one top ten.
struct Table {
    std::string game;
    std::string mode;
    std::string options;  ///< The choices that change the play: `difficulty=easy`.

    friend bool operator==(const Table&, const Table&) = default;
};

struct Entry {
    Id id = 0;
    Score score = 0;
    std::string name;
    std::string date;       ///< UTC, as `2027-01-02T18:30:00Z`.
    std::string local_day;  ///< As `2027-01-02`.
};

struct Ranking {
    Table table;
    std::vector<Entry> entries;
};

/// The score of each game that was played, for each day with any.
using DailyScores = std::map<Day, std::map<std::string, Score, std::less<>>>;

/// Everything that is kept, in `arcade5.db`. Changes are written in order on a worker, each all or nothing,
/// and a reading sees them all. No call throws for the state of the disk or the file: the game plays on from
/// memory, the changes are tried again until they are in, and `take_trouble` says why.
class Store {
public:
    /// Without a folder, nothing outlives the store.
    explicit Store(const std::optional<std::filesystem::path>& folder);
    /// Finishes writing, or gives up within two seconds.
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Whether a change has yet to be tried. One that waits out a trouble does not count.
    [[nodiscard]] bool is_writing() const;
    void finish_writing();
    /// Whether changes so far are only in memory, because of a trouble.
    [[nodiscard]] bool is_unsaved() const;
    /// Never waits. Each trouble is given once for as long as it lasts.
    [[nodiscard]] std::optional<Trouble> take_trouble();

    /// Writes a run's state, its log, its entry and its gains as one. The entry has the run's present score,
    /// and there is none at 0. If the row is not at the save before this one, another window has played on,
    /// and the run goes on in a row of its own with a copy of its log. This store then takes `id` to mean
    /// that row in every call, and gives it back as `id`.
    void save_run(RunSave save);
    /// It is no longer kept, and its entry stays; but nothing happens if it has been played on from that
    /// number of `saves`. This is no save, so a window that has the run open just keeps it again.
    void end_run(Id run, std::int64_t saves);
    [[nodiscard]] std::optional<StoredRun> run(Id run);
    [[nodiscard]] std::vector<std::string> log(Id run);
    /// The one saved last comes first.
    [[nodiscard]] std::vector<StoredRun> kept_runs();

    /// Nothing if it has no whole log.
    [[nodiscard]] std::optional<Recording> recording(Id run);
    // Each lists runs without their logs and keepsakes.
    [[nodiscard]] std::vector<Recording> latest_recorded();
    [[nodiscard]] std::vector<Recording> pinned_recorded();
    [[nodiscard]] std::vector<Recording> best_recorded(const Table& table);
    void pin(Id run, bool is_pinned);
    void keep_keepsake(Id run, Keepsake keepsake);
    /// Stores a run from elsewhere, once however often it comes, and returns its id here. It gets no entry.
    Id receive(Recording recording);

    void rename(Id run, std::string_view name);
    /// Takes away a game's entries and daily scores. Kept and pinned runs stay, and dailies stay played.
    void clear_scores(std::string_view game);
    /// Best first, and the earlier of two equal scores.
    [[nodiscard]] std::vector<Entry> top_ten(const Table& table);
    /// The last `count`, oldest first.
    [[nodiscard]] std::vector<Score> recent_scores(const Table& table, int count);
    [[nodiscard]] Score best(const Table& table);
    [[nodiscard]] Score best_of_game(std::string_view game);
    /// Those with an entry.
    [[nodiscard]] std::vector<Table> tables_of(std::string_view game);
    [[nodiscard]] Counts counts(std::string_view game);
    [[nodiscard]] DailyScores daily_scores();

    [[nodiscard]] std::optional<std::string> setting(std::string_view key);
    void set(std::string_view key, std::string_view value);

    /// It must not outlive the store.
    [[nodiscard]] std::unique_ptr<Shelf> shelf(std::string_view game);

private:
    std::unique_ptr<Writer> writer_;
};

/// Every top ten in `folder`'s data file, which may be missing. Throws if it cannot be read.
[[nodiscard]] std::vector<Ranking> read_rankings(const std::filesystem::path& folder);
/// Every run with a log in a data file, oldest first, leaving the file as it is. Throws with the cause.
[[nodiscard]] std::vector<Recording> read_recordings(const std::filesystem::path& file);

}  // namespace arcade::store
