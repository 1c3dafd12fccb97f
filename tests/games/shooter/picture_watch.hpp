#pragma once

#include <map>
#include <set>

#include "arcade/core/run.hpp"
#include "support/sketchpad.hpp"

namespace arcade::testing {

/// Follows a view's frames, and notes the large pictures that it shows without having asked for them lately.
class PictureWatch {
public:
    void note(const gfx::DrawList& frame, int tick, bool is_in_play) {
        constexpr int large = 180 * 180;
        constexpr int lately = 8 * ticks_per_second;
        for (const gfx::Quad& quad : frame) {
            const auto* image = std::get_if<gfx::Image>(&quad.paint);
            if (!image || image->size.width * image->size.height < large) continue;
            const auto* art = std::get_if<gfx::ArtSource>(&image->source);
            if (!art) continue;
            const auto [asked, is_new] = asked_at_.try_emplace(image->unfinished().fingerprint(), tick);
            if (is_in_play && !quad.visible.empty()) {
                shown.insert(art->svg->name);
                if (is_new || tick - asked->second > lately) surprises.insert(art->svg->name);
            }
            asked->second = tick;
        }
    }

    std::set<std::string_view> shown;
    std::set<std::string_view> surprises;

private:
    std::map<std::uint64_t, int> asked_at_;
};

}  // namespace arcade::testing
