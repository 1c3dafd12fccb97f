#pragma once

#include "games/fruit/lobby/own_theme.hpp"

namespace arcade::fruit {

/// All that is stored of a theme but the bytes of its pictures.
struct ThemeRecord {
    struct Slot {
        /// Of the picture's bytes: their name on the shelf, and the proof that they are whole.
        std::string digest;
        Crop crop;

        friend bool operator==(const Slot&, const Slot&) = default;
    };

    std::string id;
    std::string name;
    PictureSet set = picture_sets.front();
    std::array<std::optional<Slot>, slot_count> slots;
    int order = 0;  ///< Above that of every theme made before it. Those that have none go by their ids.

    friend bool operator==(const ThemeRecord&, const ThemeRecord&) = default;
};

[[nodiscard]] std::string digest_of(std::string_view bytes);

[[nodiscard]] std::string written(const ThemeRecord& record);

/// Nothing if `text` is damaged, or from a newer version.
[[nodiscard]] std::optional<ThemeRecord> read_record(std::string_view id, std::string_view text);

}  // namespace arcade::fruit
