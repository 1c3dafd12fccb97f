#include "arcade/gfx/damage.hpp"

#include <utility>

namespace arcade::gfx {
namespace {

constexpr int tile_size = 32;

int tiles_across(int pixels) {
    return (pixels + tile_size - 1) / tile_size;
}

}  // namespace

std::span<const PixelRect> Damage::update(const DrawList& list, PixelSize window) {
    const int columns = tiles_across(window.width);
    const int rows = tiles_across(window.height);
    const auto index = [columns](int column, int row) {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(columns) +
               static_cast<std::size_t>(column);
    };
    const PixelRect whole{0, 0, window.width, window.height};

    std::swap(tiles_, last_tiles_);
    tiles_.assign(index(0, rows), 0);
    for (const Quad& quad : list) {
        const PixelRect area = intersection(quad.visible, whole);
        if (area.empty()) continue;
        const std::uint64_t fingerprint = quad.fingerprint();
        for (int row = area.y / tile_size; row < tiles_across(area.y + area.height); ++row) {
            for (int column = area.x / tile_size; column < tiles_across(area.x + area.width); ++column) {
                // The product makes the order of the quads count.
                std::uint64_t& tile = tiles_[index(column, row)];
                tile = tile * 0x100000001b3U + fingerprint;
            }
        }
    }

    changed_.clear();
    if (std::exchange(window_, window) != window) {
        changed_.push_back(whole);
        return changed_;
    }
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int first = column;
            while (column < columns && tiles_[index(column, row)] != last_tiles_[index(column, row)])
                ++column;
            const PixelRect run{first * tile_size, row * tile_size, (column - first) * tile_size, tile_size};
            if (!run.empty()) add_run(intersection(run, whole));
        }
    }
    return changed_;
}

void Damage::add_run(PixelRect run) {
    const auto above = std::ranges::find_if(changed_, [&](PixelRect rect) {
        return rect.x == run.x && rect.width == run.width && rect.y + rect.height == run.y;
    });
    if (above == changed_.end()) {
        changed_.push_back(run);
    } else {
        above->height += run.height;
    }
}

}  // namespace arcade::gfx
