#pragma once

#include <set>

#include "support/sketchpad.hpp"

namespace arcade::testing {

/// Follows a view's frames, and notes the large pictures that it shows without having them pinned.
class PictureWatch {
public:
    void note(const Sketchpad& frame) {
        constexpr int large = 180 * 180;
        for (const gfx::Quad& quad : frame.list) {
            const auto* art = Sketchpad::source<gfx::ArtSource>(quad);
            if (!art) continue;
            const gfx::Image image = std::get<gfx::Image>(quad.paint).unfinished();
            if (image.size.width * image.size.height < large) continue;
            const auto is_same = [&](const gfx::Image& pinned) {
                return pinned.size == image.size && pinned.unfinished().fingerprint() == image.fingerprint();
            };
            shown.insert(art->svg->name);
            if (!frame.preload() || std::ranges::none_of(frame.preload()->images, is_same))
                surprises.insert(art->svg->name);
        }
    }

    std::set<std::string_view> shown;
    std::set<std::string_view> surprises;
};

}  // namespace arcade::testing
