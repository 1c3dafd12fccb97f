#pragma once

#include "arcade/game/services.hpp"
#include "games/fruit/lobby/record.hpp"

namespace arcade::fruit {

/// The player's themes on the shelf: a record under `theme/<id>`, and pictures under `picture/<id>/<digest>`.
class Library {
public:
    /// A record that can't be read is left as it is, and the player is told.
    explicit Library(game::Services& services);

    [[nodiscard]] const std::vector<ThemeRecord>& records() const { return records_; }
    [[nodiscard]] const ThemeRecord* find(std::string_view id) const;

    /// `wanted`, with a number after it if a theme other than `id` has that name.
    [[nodiscard]] std::string free_name(const std::string& wanted, std::string_view id = {}) const;

    /// Stores it with its pictures, and gives it an id if it has none.
    void save(OwnTheme& theme);
    /// For a theme whose pictures are as they were last saved.
    void save_crops(const OwnTheme& theme);
    void erase(const std::string& id);

    enum class Detail : std::uint8_t { full, thumbnails };
    /// Decodes it through a job. A damaged picture is passed over, and the player is told.
    void load(const ThemeRecord& record, Detail detail, std::function<void(OwnTheme)> loaded);

private:
    [[nodiscard]] std::string free_id() const;
    [[nodiscard]] game::Shelf::Changes erasure_of_pictures(std::string_view id) const;

    game::Services& services_;
    std::vector<ThemeRecord> records_;
};

}  // namespace arcade::fruit
