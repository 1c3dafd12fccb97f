#pragma once

#include <limits>
#include <vector>

#include "games/shooter/view/parts.hpp"
#include "games/shooter/view/scrolling.hpp"

namespace arcade::shooter {

/// The large pictures that a run is going to show. Having them made beforehand, and kept, spares a frame of
/// play from rasterising several at once.
class Preloader {
public:
    static constexpr int for_ever = std::numeric_limits<int>::max();

    void clear();

    /// `until` is the last tick in which it may be shown.
    void add(const Prop& prop, const gfx::Style& style = {}, int until = for_ever);
    void add(const ScatterLayer& layer);
    /// A hull with its shadow and its parts.
    void add_craft(const Prop& hull, std::span<const Part> parts);
    void add_parts(std::span<const Part> parts);

    /// Has the pieces that are not past at `tick` made, a few each frame, and keeps them. Call it every
    /// frame.
    void pin(const gfx::Canvas& canvas, int tick) const;

    /// How much of what was last pinned is ready, from 0 to 1.
    [[nodiscard]] float share_made() const;

private:
    struct Piece {
        Prop prop;
        gfx::Style style;
        int until = for_ever;
    };

    std::vector<Piece> pieces_;
    mutable std::shared_ptr<gfx::Preload> pinned_;
    mutable int pinned_until_ = for_ever;  // The last tick of the first piece to pass.
};

}  // namespace arcade::shooter
