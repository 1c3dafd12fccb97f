#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "arcade/store/store.hpp"
#include "store/database.hpp"

namespace arcade::store {

inline const Table snake{"snake", "classic", ""};

using Scores = std::vector<Score>;

inline Scores scores_in(Store& store, const Table& table = snake) {
    Scores scores;
    for (const Entry& entry : store.top_ten(table)) scores.push_back(entry.score);
    return scores;
}

inline std::optional<Trouble::Kind> trouble_of(Store& store) {
    const auto trouble = store.take_trouble();
    return trouble ? std::optional(trouble->kind) : std::nullopt;
}

inline std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

/// An empty folder that lasts for one test.
class DataFolder {
public:
    DataFolder() = default;
    DataFolder(const DataFolder&) = delete;
    DataFolder& operator=(const DataFolder&) = delete;
    ~DataFolder() {
        std::error_code ignored;
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
        std::filesystem::remove_all(folder, ignored);
    }

    void save(const Scores& scores) const {
        Store store(folder);
        for (const Score score : scores) store.add(snake, score, "Ada");
    }

    /// What the next launch finds.
    [[nodiscard]] Scores saved() const {
        Store store(folder);
        return scores_in(store);
    }

    void overwrite(const std::string& bytes) const { std::ofstream(file, std::ios::binary) << bytes; }
    void run_sql(const std::string& sql) const { Database(file).execute(sql); }

    const std::filesystem::path folder = make_folder();
    const std::filesystem::path file = folder / "arcade5.db";

private:
    static std::filesystem::path make_folder() {
        std::string name = std::filesystem::temp_directory_path() / "arcade5-test-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
        return name;
    }
};

}  // namespace arcade::store
