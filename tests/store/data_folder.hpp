#pragma once

#include "arcade/store/store.hpp"
#include "store/database.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::store {

inline const Table snake{"snake", "classic", ""};

using Scores = std::vector<Score>;

/// Records a new run, and waits until that is written.
inline RunId add(Store& store, const Table& table, Score score, std::string_view name) {
    const RunId run = new_run_id();
    store.record(run, table, score, name);
    store.finish_writing();
    return run;
}

inline Scores scores_in(Store& store, const Table& table = snake) {
    Scores scores;
    for (const Entry& entry : store.top_ten(table)) scores.push_back(entry.score);
    return scores;
}

inline std::optional<Trouble::Kind> trouble_of(Store& store) {
    store.finish_writing();
    const auto trouble = store.take_trouble();
    return trouble ? std::optional(trouble->kind) : std::nullopt;
}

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
        for (const Score score : scores) add(store, snake, score, "Ada");
    }

    /// What the next launch finds.
    [[nodiscard]] Scores saved() const {
        Store store(folder);
        return scores_in(store);
    }

    void overwrite(const std::string& bytes) const { testing::write_file(file, bytes); }
    void run_sql(const std::string& sql) const { Database(file).execute(sql); }

    const testing::ScratchFolder scratch;
    const std::filesystem::path folder = scratch.path();
    const std::filesystem::path file = folder / "arcade5.db";
};

}  // namespace arcade::store
