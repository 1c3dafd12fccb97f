#pragma once

#include <span>
#include <vector>

#include "arcade/gfx/draw_list.hpp"

namespace arcade::gfx {

/// Pixels in rows, top first. A new one is transparent.
class Bitmap {
public:
    explicit Bitmap(PixelSize size) : size_(size), pixels_(offset_of_row(size.height)) {}

    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] std::span<Color> pixels() { return pixels_; }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
    [[nodiscard]] Color& at(int x, int y) { return pixels_[offset_of_row(y) + static_cast<std::size_t>(x)]; }
    [[nodiscard]] Color at(int x, int y) const {
        return pixels_[offset_of_row(y) + static_cast<std::size_t>(x)];
    }

private:
    [[nodiscard]] std::size_t offset_of_row(int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width);
    }

    PixelSize size_;
    std::vector<Color> pixels_;
};

[[nodiscard]] Bitmap paint_shape(const ShapeSource& shape, PixelSize size);

[[nodiscard]] Bitmap paint_photo(const PhotoSource& source, PixelSize size);

}  // namespace arcade::gfx
