#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arcade/core/run.hpp"

namespace arcade::store {

class Database;

/// Names one top ten.
struct Table {
    std::string game;
    std::string mode;
    std::string options;  ///< The choices that change the play: `difficulty=easy`.
};

using EntryId = std::int64_t;

struct Entry {
    EntryId id = 0;
    Score score = 0;
    std::string name;
    std::string date;       ///< UTC, as `2027-01-02T18:30:00Z`.
    std::string local_day;  ///< As `2027-01-02`.
};

struct Ranking {
    Table table;
    std::vector<Entry> entries;
};

/// Something that the player must be told.
struct Trouble {
    enum class Kind : std::uint8_t { cannot_save, damaged, newer };

    Kind kind;
    std::string kept_as;  ///< The damaged file's new name.
};

/// Everything that is kept, in `arcade5.db`. A change is on the disk when its call returns.
/// No call throws for the state of the disk or the file: the game plays on, and `take_trouble` says why.
class Store {
public:
    /// Without a folder, nothing outlives the store.
    explicit Store(const std::optional<std::filesystem::path>& folder);
    ~Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;

    /// Adds a run's score; nothing comes back if it could not be added.
    std::optional<EntryId> add(const Table& table, Score score, std::string_view name);
    /// Never lowers the entry. Returns whether it could be saved.
    bool raise(EntryId entry, Score score);
    void rename(EntryId entry, std::string_view name);

    /// Best first, and the earlier of two equal scores.
    [[nodiscard]] std::vector<Entry> top_ten(const Table& table);
    [[nodiscard]] Score best(const Table& table);
    [[nodiscard]] Score best_of_game(std::string_view game);

    [[nodiscard]] std::optional<std::string> setting(std::string_view key);
    void set(std::string_view key, std::string_view value);

    [[nodiscard]] std::optional<Trouble> take_trouble();

private:
    void open_file();
    void fall_back_to_memory(Trouble::Kind why);
    void replace_damaged_file();
    template <class Work>
    auto attempt(Work work);

    std::filesystem::path file_;
    std::unique_ptr<Database> database_;
    std::optional<Trouble::Kind> unkept_because_;
    std::optional<Trouble> trouble_;
};

/// Every top ten in `folder`'s data file, which may be missing. Throws if it cannot be read.
[[nodiscard]] std::vector<Ranking> read_rankings(const std::filesystem::path& folder);

}  // namespace arcade::store
