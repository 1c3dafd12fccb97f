#pragma once

#include <memory>

#include "arcade/core/geometry.hpp"

namespace arcade::gfx {

class Bitmap;

/// Pixels that came from the player, and the part of them to show. Copies share the pixels.
class Photo {
public:
    /// All of `bitmap`. Any thread may make one.
    explicit Photo(Bitmap bitmap);

    /// The same pixels, showing `part`, which is in their own units.
    [[nodiscard]] Photo cropped(Box part) const;

    [[nodiscard]] const Bitmap& bitmap() const { return *bitmap_; }
    [[nodiscard]] Box crop() const { return crop_; }
    /// Shared only by copies and crops of one photo.
    [[nodiscard]] std::uint64_t serial() const { return serial_; }

private:
    std::shared_ptr<const Bitmap> bitmap_;
    Box crop_;
    std::uint64_t serial_;
};

}  // namespace arcade::gfx
