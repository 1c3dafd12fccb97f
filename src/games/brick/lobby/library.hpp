#pragma once

#include "arcade/game/services.hpp"
#include "games/brick/sets/files.hpp"

namespace arcade::brick {

/// Every level set that the player can choose from. A set's id is its fingerprint.
class Library {
public:
    static constexpr std::string_view our_id = "arcade";

    struct Entry {
        std::string id;
        SharedSet set;
        bool is_kept = false;  ///< On the shelf, from where it can be removed.
    };

    using Added = std::variant<Entry, Refusal>;

    Library(game::Shelf& shelf, std::vector<std::filesystem::path> folders);

    /// Ours, those that the player brought, and then the installed ones by name. Read at first need.
    [[nodiscard]] const std::vector<Entry>& entries();
    /// Null if there is no such set.
    [[nodiscard]] SharedSet find(std::string_view id);

    /// Lists a file where it is, in place of the last one opened, and looks there again at the next launch.
    Added open(const std::filesystem::path& file);
    /// Lists a file and copies it to the shelf.
    Added keep(const std::filesystem::path& file);
    void remove(const std::string& id);

private:
    void read_all();
    void list_installed();
    void list(const Added& added);

    game::Shelf& shelf_;
    std::vector<std::filesystem::path> folders_;
    std::vector<Entry> entries_;
    std::optional<Entry> opened_;
};

}  // namespace arcade::brick
