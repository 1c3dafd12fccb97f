#include "games/shooter/view/preloader.hpp"

namespace arcade::shooter {

void Preloader::clear() {
    pieces_.clear();
    pinned_.reset();
}

void Preloader::add(const Prop& prop, const gfx::Style& style, int until) {
    pinned_.reset();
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

void Preloader::pin(const gfx::Canvas& canvas, int tick) const {
    if (tick > pinned_until_) pinned_.reset();
    canvas.pin(pinned_, [&](const gfx::Canvas& unseen) {
        pinned_until_ = for_ever;
        for (const Piece& piece : pieces_) {
            if (piece.until < tick) continue;
            unseen.sprite(piece.prop.art, {}, piece.prop.size, piece.style);
            pinned_until_ = std::min(pinned_until_, piece.until);
        }
    });
}

float Preloader::share_made() const {
    if (!pinned_) return 0;
    const std::size_t all = pinned_->images.size();
    return all == 0 ? 1 : static_cast<float>(pinned_->made) / static_cast<float>(all);
}

}  // namespace arcade::shooter
