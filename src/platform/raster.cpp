#include "platform/raster.hpp"

#include <ranges>

#include "arcade/gfx/resample.hpp"
#include "platform/art/brush.hpp"

namespace arcade::platform {
namespace {

gfx::PixelRect ink_of(const gfx::Bitmap& bitmap) {
    const auto [width, height] = bitmap.size();
    int left = width;
    int right = 0;
    int top = height;
    int bottom = 0;
    for (int y = 0; y < height; ++y) {
        int first = 0;
        while (first < width && bitmap.at(first, y).alpha == 0) ++first;
        if (first == width) continue;
        int end = width;
        while (end > right && bitmap.at(end - 1, y).alpha == 0) --end;
        left = std::min(left, first);
        right = end;
        top = std::min(top, y);
        bottom = y + 1;
    }
    return bottom == 0 ? gfx::PixelRect{0, 0, 1, 1} : gfx::PixelRect{left, top, right - left, bottom - top};
}

bool is_clear(const gfx::Bitmap& bitmap, gfx::PixelRect part) {
    for (int y = part.y; y < part.y + part.height; ++y) {
        const auto run =
            bitmap.row(y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.width));
        if (!art::is_clear(run)) return false;
    }
    return true;
}

/// Runs of tiles that have ink, or none if drawing them one by one would save little.
std::vector<gfx::PixelRect> patches_of(const gfx::Bitmap& bitmap, gfx::PixelRect ink) {
    constexpr int side = 32;
    constexpr int fewest_pixels = 192 * 192;
    std::vector<gfx::PixelRect> patches;
    if (ink.width * ink.height < fewest_pixels) return patches;
    int inked_pixels = 0;
    for (int y = ink.y; y < ink.y + ink.height; y += side) {
        for (int x = ink.x; x < ink.x + ink.width; x += side) {
            const gfx::PixelRect tile = intersection({x, y, side, side}, ink);
            if (is_clear(bitmap, tile)) continue;
            inked_pixels += tile.width * tile.height;
            if (!patches.empty() && patches.back().y == y && patches.back().x + patches.back().width == x) {
                patches.back().width += tile.width;
            } else {
                patches.push_back(tile);
            }
        }
    }
    if (inked_pixels > ink.width * ink.height / 4 * 3) return {};
    return patches;
}

/// From the pixels of the finished image to those of its source.
pixman_transform_t way_back(gfx::PixelSize source, const gfx::Finish& finish) {
    const Vec2 from = gfx::extent_of(source);
    const Vec2 to = gfx::extent_of(finish.size);
    const Vec2 turn = gfx::turned_right(finish);
    const Vec2 across{turn.x * from.x / to.x, -turn.y * from.y / to.y};
    const Vec2 down{turn.y * from.x / to.x, turn.x * from.y / to.y};
    const Vec2 middle = gfx::extent_of(gfx::finished_size(finish)) / 2;
    const Vec2 origin = from / 2 - across * middle.x - down * middle.y;
    const auto fixed = [](float value) { return static_cast<pixman_fixed_t>(std::lround(value * 65536)); };
    return {{{fixed(across.x), fixed(down.x), fixed(origin.x)},
             {fixed(across.y), fixed(down.y), fixed(origin.y)},
             {0, 0, fixed(1)}}};
}

}  // namespace

PixmanImage pixman_over(void* pixels, gfx::PixelSize size, int pitch) {
    return PixmanImage(required(pixman_image_create_bits(PIXMAN_a8r8g8b8, size.width, size.height,
                                                         static_cast<std::uint32_t*>(pixels), pitch),
                                "make an image"));
}

PixmanImage pixman_solid(gfx::Color color) {
    const auto wide = [](std::uint8_t channel) { return static_cast<std::uint16_t>(channel * 0x101); };
    const pixman_color_t fill{wide(color.red), wide(color.green), wide(color.blue), wide(color.alpha)};
    return PixmanImage(required(pixman_image_create_solid_fill(&fill), "make a colour"));
}

Raster::Raster(gfx::Bitmap painted) : bitmap_(std::move(painted)) {
    find_ink();
}

Raster::Raster(const Raster& source, const gfx::Finish& finish) : bitmap_(gfx::finished_size(finish)) {
    const auto cover = [this](pixman_op_t operation, pixman_image_t* with, pixman_image_t* mask) {
        pixman_image_composite32(operation, with, mask, pixman(), 0, 0, 0, 0, 0, 0, bitmap_.size().width,
                                 bitmap_.size().height);
    };
    const PixmanImage tint = finish.tint == gfx::white ? nullptr : pixman_solid(premultiplied(finish.tint));
    if (tint) pixman_image_set_component_alpha(tint.get(), 1);
    const pixman_transform_t transform = way_back(source.bitmap_.size(), finish);
    pixman_image_set_transform(source.pixman(), &transform);
    pixman_image_set_filter(source.pixman(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    cover(PIXMAN_OP_SRC, source.pixman(), tint.get());
    pixman_image_set_transform(source.pixman(), nullptr);
    pixman_image_set_filter(source.pixman(), PIXMAN_FILTER_NEAREST, nullptr, 0);
    if (finish.flash != 0)
        cover(PIXMAN_OP_ATOP, pixman_solid(premultiplied(gfx::white, finish.flash)).get(), nullptr);
    find_ink();
}

pixman_image_t* Raster::coverage() {
    if (!coverage_) {
        const auto [width, height] = bitmap_.size();
        coverage_.reset(
            required(pixman_image_create_bits(PIXMAN_a8, width, height, nullptr, 0), "make a mask"));
        pixman_image_composite32(PIXMAN_OP_SRC, pixman(), nullptr, coverage_.get(), 0, 0, 0, 0, 0, 0, width,
                                 height);
    }
    return coverage_.get();
}

void Raster::find_ink() {
    is_opaque_ = art::is_opaque(bitmap_.pixels());
    has_opaque_middle_ = std::ranges::all_of(std::views::iota(0, bitmap_.size().height),
                                             [this](int y) { return middle_of_row(y).alpha == 255; });
    ink_ = ink_of(bitmap_);
    if (!is_opaque_) patches_ = patches_of(bitmap_, ink_);
}

}  // namespace arcade::platform
