#pragma once

#include "arcade/core/shelf.hpp"
#include "arcade/lang/language.hpp"
#include "games/brick/sets/files.hpp"

namespace arcade::brick {

/// Every level set that the player can choose from.
class SetLibrary {
public:
    struct Entry {
        std::string id;
        SharedSet set;
        std::string name;  ///< Ours has none, and no text.
        std::string text;
        bool is_kept = false;  ///< On the shelf, from where it can be removed.
    };

    using Added = std::variant<Entry, Refusal>;

    SetLibrary(Shelf& shelf, std::vector<std::filesystem::path> folders);

    /// Ours, those that the player brought, and then the installed ones by name. They are read at first need,
    /// and any change to the library ends their life.
    [[nodiscard]] const std::vector<Entry>& entries();
    /// Null if there is no such set.
    [[nodiscard]] const Entry* find(std::string_view id);
    /// Has them read again at the next need.
    void catch_up() { entries_.clear(); }

    /// Lists a file where it is, in place of the last one opened, and looks there again at the next launch.
    Added open(const std::filesystem::path& file);
    /// Lists a file and copies it to the shelf.
    Added keep(const std::filesystem::path& file);
    void remove(const std::string& id);

    /// For the runs and scores that may outlast its file.
    void remember_name(const Entry& entry);
    [[nodiscard]] std::string name_of(std::string_view id, const lang::Language& language);

private:
    void read_all();
    void list_installed();
    void list(Added added);

    Shelf& shelf_;
    std::vector<std::filesystem::path> folders_;
    Entry ours_{std::string(our_set_id), our_set()};
    std::optional<Entry> opened_;
    std::vector<Entry> entries_;
};

}  // namespace arcade::brick
