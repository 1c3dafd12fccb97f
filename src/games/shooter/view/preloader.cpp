#include "games/shooter/view/preloader.hpp"

namespace arcade::shooter {

void Preloader::add(const Prop& prop, const gfx::Style& style, int until) {
    const auto same = std::ranges::find_if(pieces_, [&](const Piece& piece) {
        return piece.prop.art == prop.art && piece.prop.size == prop.size && piece.style.tint == style.tint;
    });
    if (same == pieces_.end()) {
        pieces_.push_back({prop, style, until});
    } else {
        same->until = std::max(same->until, until);
    }
}

void Preloader::add(const ScatterLayer& layer) {
    for (const Prop& prop : layer.props) add(prop, {.tint = layer.tint});
}

void Preloader::add_craft(const Prop& hull, std::span<const Part> parts) {
    // The shadow first: the pixels that it is made from then serve the hull and its flashes too.
    add(hull, shadow_style);
    add(hull);
    add_parts(parts);
}

void Preloader::add_parts(std::span<const Part> parts) {
    for (const Part& part : parts) add({part.art, part.size});
}

void Preloader::make(const gfx::Canvas& canvas, std::size_t count) const {
    for (const Piece& piece : std::span(pieces_).first(count)) make(canvas, piece);
}

void Preloader::keep_ready(const gfx::Canvas& canvas, int tick) const {
    // An odd round passes over no piece when only every other tick is drawn.
    const std::size_t turn = static_cast<std::size_t>(tick) % (pieces_.size() | 1U);
    if (turn < pieces_.size() && tick <= pieces_[turn].until) make(canvas, pieces_[turn]);
}

void Preloader::make(const gfx::Canvas& canvas, const Piece& piece) {
    canvas.backstage().sprite(piece.prop.art, {}, piece.prop.size, piece.style);
}

}  // namespace arcade::shooter
