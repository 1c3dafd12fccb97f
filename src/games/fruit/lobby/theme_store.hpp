#pragma once

#include <set>

#include "arcade/game/services.hpp"
#include "games/fruit/lobby/edits.hpp"

namespace arcade::fruit {

/// The player's themes on the shelf: a record under `theme/<id>`, and pictures under `picture/<id>/<digest>`.
/// Every change is decided from what is stored as it is written, so it keeps what another window has done.
class ThemeStore {
public:
    ThemeStore(Shelf& shelf, game::Dialogs& dialogs);

    /// A record that can't be read is left as it is, and the player is told once.
    void reread();

    /// As last read or changed, in the order of making.
    [[nodiscard]] const std::vector<ThemeRecord>& records() const { return records_; }
    [[nodiscard]] const ThemeRecord* find(std::string_view id) const;
    /// `wanted`, with a number after it if a theme other than `id` has that name.
    [[nodiscard]] std::string free_name(const std::string& wanted, std::string_view id = {}) const;
    /// Empty if the shelf has lost them.
    [[nodiscard]] std::string picture_bytes(std::string_view id, std::string_view digest);

    /// Stores a theme with no pictures, and returns its id.
    std::string create(const std::string& name, const PictureSet& set);
    /// Stores those of `pictures` that the edited theme has, and erases any that it no longer has. A theme
    /// that is gone stays gone.
    void amend(const std::string& id, Edit edit, const Pictures& pictures);
    void erase(const std::string& id);

private:
    void change(Shelf::Amendment amendment);

    Shelf& shelf_;
    game::Dialogs& dialogs_;
    std::vector<ThemeRecord> records_;
    std::set<std::string> known_damaged_;
};

}  // namespace arcade::fruit
