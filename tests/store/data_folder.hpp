#pragma once

#include <thread>

#include "arcade/store/store.hpp"
#include "store/database.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::store {

inline const Table snake{"snake", "classic", ""};
inline const std::filesystem::path released_files = ARCADE_RELEASED_FILES;

using Scores = std::vector<Score>;
using Pieces = std::vector<std::string>;

inline RunPlan plan_for(const Table& table) {
    return {.spec = {.game = table.game, .mode = table.mode, .revision = 1}, .table = table.options};
}

/// A run in a window, which saves it as the shell would.
struct Play {
    explicit Play(Store& window, RunPlan plan = plan_for(snake))
        : Play(window, {new_id(), std::move(plan)}) {}
    Play(Store& window, StoredRun stored) : store(window), run(std::move(stored)) {}

    /// Plays for a second, which is one piece of the log and one kill, and saves.
    Play& to(Score score, const std::string& piece = "piece") {
        const std::int64_t from_tick = run.state.ticks;
        const std::string text = std::to_string(score);
        run.state = {.saves = run.state.saves + 1,
                     .ticks = from_tick + ticks_per_second,
                     .score = score,
                     .is_kept = !is_ending,
                     .saved = is_ending ? "" : "state " + text + padding,
                     .start_point = is_ending ? "" : "point " + text,
                     .hash = hash_of(text)};
        store.save_run({.id = run.id,
                        .plan = std::make_shared<const RunPlan>(run.plan),
                        .state = run.state,
                        .from_tick = from_tick,
                        .log = piece,
                        .gains = {{"kills", {1, run.state.ticks / ticks_per_second}}},
                        .name = name});
        return *this;
    }
    Play& end_at(Score score) {
        is_ending = true;
        return to(score);
    }
    /// Whether `window` gives the run back just as it was last saved.
    [[nodiscard]] bool is_in(Store& window) const {
        const auto stored = window.run(run.id);
        return stored && stored->id == run.id && stored->plan == run.plan && stored->state == run.state;
    }

    Store& store;
    StoredRun run;
    std::string name = "Ada";
    std::string padding;
    bool is_ending = false;
};

inline StoredRun stored(Store& store, Id run) {
    return store.run(run).value_or(StoredRun{});
}

/// Records an ended run, and waits until that is written.
inline Id add(Store& store, const Table& table, Score score, std::string_view name = "Ada") {
    Play play(store, plan_for(table));
    play.name = name;
    play.end_at(score);
    store.finish_writing();
    return play.run.id;
}

inline Scores scores_in(Store& store, const Table& table = snake) {
    Scores scores;
    for (const Entry& entry : store.top_ten(table)) scores.push_back(entry.score);
    return scores;
}

inline Scores kept_scores(Store& store) {
    Scores scores;
    for (const StoredRun& run : store.kept_runs()) scores.push_back(run.state.score);
    return scores;
}

using News = std::vector<Trouble::Kind>;

inline News news_of(Store& store) {
    store.finish_writing();
    News news;
    while (const auto trouble = store.take_trouble()) news.push_back(trouble->kind);
    return news;
}

/// Whether it comes true within a time that no machine should need.
inline bool eventually(const std::function<bool()>& condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
}

/// Another program, which holds a lock on the file for as long as it lives.
struct Lock {
    static constexpr auto to_read = "BEGIN; SELECT * FROM sqlite_schema";
    static constexpr auto to_write = "BEGIN EXCLUSIVE";

    explicit Lock(const std::filesystem::path& file, const char* sql = to_write) : database(file) {
        database.wait_until(Clock::time_point::max());
        database.execute(sql);
    }

    Database database;
};

/// An empty folder that lasts for one test.
struct DataFolder {
    DataFolder() = default;
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;
    ~DataFolder() {
        std::error_code ignored;
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
    }

    void save(const Scores& scores) const {
        Store store(folder);
        for (const Score score : scores) add(store, snake, score);
    }

    /// What the next launch finds.
    [[nodiscard]] Scores saved() const {
        Store store(folder);
        return scores_in(store);
    }

    void overwrite(const std::string& bytes) const { testing::write_file(file, bytes); }
    void use_format_1() const { overwrite(testing::read_file(released_files / "format-1.db")); }
    void run_sql(const std::string& sql) const { Database(file).execute(sql); }
    [[nodiscard]] std::int64_t rows_in(const std::string& table) const {
        return Database(file).integer("SELECT count(*) FROM " + table);
    }

    const testing::ScratchFolder scratch;
    const std::filesystem::path folder = scratch.path();
    const std::filesystem::path file = folder / "arcade5.db";
};

}  // namespace arcade::store
