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

    void clear() { pieces_.clear(); }

    /// `until` is the last tick in which it may be shown.
    void add(const Prop& prop, const gfx::Style& style = {}, int until = for_ever);
    void add(const ScatterLayer& layer);
    /// A hull with its shadow and its parts.
    void add_craft(const Prop& hull, std::span<const Part> parts);
    void add_parts(std::span<const Part> parts);

    [[nodiscard]] std::size_t size() const { return pieces_.size(); }

    /// Has the first `count` pieces made in this frame.
    void make(const gfx::Canvas& canvas, std::size_t count) const;

    /// Asks for one piece each tick, in turn. That keeps them all in the picture cache, and costs a frame
    /// one picture at most when they are not there yet, as after a resize.
    void keep_ready(const gfx::Canvas& canvas, int tick) const;

private:
    struct Piece {
        Prop prop;
        gfx::Style style;
        int until = for_ever;
    };

    static void make(const gfx::Canvas& canvas, const Piece& piece);

    std::vector<Piece> pieces_;
};

}  // namespace arcade::shooter
