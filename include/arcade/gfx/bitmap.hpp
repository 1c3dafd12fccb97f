#pragma once

#include <memory>
#include <span>

#include "arcade/gfx/draw_list.hpp"

namespace arcade::gfx {

/// Pixels in rows, top first. A new one is transparent.
class Bitmap {
public:
    explicit Bitmap(PixelSize size);
    Bitmap(const Bitmap& other);
    Bitmap(Bitmap&&) = default;
    Bitmap& operator=(const Bitmap& other) { return *this = Bitmap(other); }
    Bitmap& operator=(Bitmap&&) = default;

    [[nodiscard]] PixelSize size() const { return size_; }
    [[nodiscard]] std::span<Color> pixels() { return {pixels_.get(), offset_of_row(size_.height)}; }
    [[nodiscard]] std::span<const Color> pixels() const {
        return {pixels_.get(), offset_of_row(size_.height)};
    }
    [[nodiscard]] std::span<Color> row(int y) { return pixels().subspan(offset_of_row(y), offset_of_row(1)); }
    [[nodiscard]] std::span<const Color> row(int y) const {
        return pixels().subspan(offset_of_row(y), offset_of_row(1));
    }
    [[nodiscard]] Color& at(int x, int y) { return row(y)[static_cast<std::size_t>(x)]; }
    [[nodiscard]] Color at(int x, int y) const { return row(y)[static_cast<std::size_t>(x)]; }

private:
    struct Release {
        void operator()(Color* pixels) const;
    };

    [[nodiscard]] std::size_t offset_of_row(int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size_.width);
    }

    PixelSize size_;
    std::unique_ptr<Color, Release> pixels_;
};

[[nodiscard]] Bitmap paint_shape(const ShapeSource& shape, PixelSize size);

}  // namespace arcade::gfx
