#pragma once

#include <algorithm>

#include "arcade/gfx/canvas.hpp"

namespace arcade::testing {

/// A canvas with no fonts or window behind it, for checking what a view draws.
class Sketchpad : public gfx::TextMetrics {
public:
    /// Starts a new frame, at one pixel to a unit.
    [[nodiscard]] gfx::Canvas canvas(Vec2 size, bool calm = false) {
        list.clear();
        return {list, *this, {static_cast<int>(size.x), static_cast<int>(size.y)}, 1, calm};
    }

    int width(std::string_view text, int size) override { return static_cast<int>(text.size()) * size / 2; }

    /// Where this frame shows art whose name begins with `prefix`.
    [[nodiscard]] std::vector<gfx::PixelRect> places_of(std::string_view prefix) const {
        std::vector<gfx::PixelRect> places;
        for (const gfx::Quad& quad : list) {
            const auto* art = source<gfx::ArtSource>(quad);
            if (art && art->svg->name.substr(std::string_view("art/").size()).starts_with(prefix)) {
                places.push_back(quad.place);
            }
        }
        return places;
    }

    [[nodiscard]] bool shows_text(std::string_view words) const {
        return std::ranges::any_of(list, [&](const gfx::Quad& quad) {
            const auto* line = source<gfx::TextSource>(quad);
            return line && line->text == words;
        });
    }

    /// What this frame pins, or null.
    [[nodiscard]] gfx::Preload* preload() const {
        for (const gfx::Quad& quad : list) {
            if (const auto* pinned = std::get_if<std::shared_ptr<gfx::Preload>>(&quad.paint))
                return pinned->get();
        }
        return nullptr;
    }

    template <class Source>
    [[nodiscard]] static const Source* source(const gfx::Quad& quad) {
        const auto* image = std::get_if<gfx::Image>(&quad.paint);
        return image ? std::get_if<Source>(&image->source) : nullptr;
    }

    gfx::DrawList list;
};

}  // namespace arcade::testing
