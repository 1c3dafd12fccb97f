#pragma once

#include <vector>

#include "arcade/gfx/canvas.hpp"

namespace arcade::ui {

/// Text broken into lines of about equal length: at spaces, and between Chinese characters. A list with " · "
/// is broken between its items, if they fit.
class Paragraph {
public:
    /// `words` must outlive it.
    Paragraph(const gfx::Canvas& canvas, std::string_view words, float size, float width);

    [[nodiscard]] float height() const { return line_height() * static_cast<float>(lines_.size()); }

    /// Centred on `centre`.
    void draw(const gfx::Canvas& canvas, Vec2 centre, gfx::Color color) const;

private:
    [[nodiscard]] float line_height() const { return size_ * 1.35F; }

    std::vector<std::string_view> lines_;
    float size_;
    float width_;
};

}  // namespace arcade::ui
