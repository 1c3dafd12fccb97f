#pragma once

#include <memory>
#include <vector>

#include "arcade/gfx/picture_codec.hpp"
#include "games/fruit/view/theme.hpp"

namespace arcade::fruit {

/// A theme has a slot for each level's picture, from 0, and then one for the background.
inline constexpr std::size_t level_slots = picture_count;
inline constexpr std::size_t background_slot = level_slots;
inline constexpr std::size_t slot_count = level_slots + 1;

/// Enough for the largest fruit in a large window, with some to spare for zooming.
inline constexpr gfx::PictureBounds level_bounds{720, 1600};
inline constexpr gfx::PictureBounds background_bounds{1200, 2400};
inline constexpr gfx::PictureBounds thumbnail_bounds{180, 400};

/// The part of a picture that shows, whatever size the picture is held at.
struct Crop {
    static constexpr float most_zoom = 6;

    Vec2 centre{0.5F, 0.5F};  ///< In shares of the picture's width and height.
    float zoom = 1;           ///< At 1 it is as large as fits.

    friend bool operator==(Crop, Crop) = default;
};

/// One of the player's pictures. Copies share the pixels and the bytes.
struct Picture {
    gfx::Photo photo;
    std::shared_ptr<const std::string> bytes;  ///< As they are stored.
    std::string digest;                        ///< Of the bytes.
    Crop crop;

    [[nodiscard]] Vec2 size() const;
    /// The crop in pixels, in the shape that `slot` shows, and kept within the picture.
    [[nodiscard]] Box frame(std::size_t slot) const;
};

using Pictures = std::vector<Picture>;

/// A built-in set with the player's pictures in some of its slots.
struct OwnTheme {
    std::string id;  ///< Its value of the option `theme`.
    std::string name;
    PictureSet set = picture_sets.front();
    std::array<std::optional<Picture>, slot_count> slots;
};

[[nodiscard]] Pictures pictures_of(const OwnTheme& theme);

[[nodiscard]] Theme look_of(const OwnTheme& theme);

}  // namespace arcade::fruit
