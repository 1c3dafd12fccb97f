#include "platform/gpu_backend.hpp"

#include <utility>

#include "arcade/core/random.hpp"
#include "arcade/gfx/resample.hpp"

namespace arcade::platform {
namespace {

/// A vertex's colour can only darken, so a flash is made beforehand, with the tint that comes before it.
gfx::Finish gpu_finish(const gfx::Image& image) {
    if (image.finish.flash == 0) return image.no_finish();
    return {.size = image.size, .tint = image.finish.tint, .flash = image.finish.flash};
}

gfx::Bitmap white_pixel() {
    gfx::Bitmap bitmap({1, 1});
    bitmap.at(0, 0) = gfx::white;
    return bitmap;
}

Box box_of(gfx::PixelRect rect) {
    return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
            static_cast<float>(rect.height)};
}

SDL_Color vertex_color(const gfx::Quad& quad, gfx::Color tint) {
    const gfx::Color color = premultiplied(tint, quad.opacity);
    return {color.red, color.green, color.blue, quad.blend == gfx::Blend::additive ? Uint8{0} : color.alpha};
}

template <class VertexAt>
Mesh::Corners corners_of(Box box, VertexAt vertex_at) {
    return {vertex_at({box.x, box.y}), vertex_at({box.right(), box.y}),
            vertex_at({box.right(), box.bottom()}), vertex_at({box.x, box.bottom()})};
}

}  // namespace

GpuBackend::GpuBackend(Device device) : device_(std::move(device)), white_(white_pixel()) {}

bool GpuBackend::begin_frame(const gfx::DrawList& list, gfx::PixelSize size, bool regardless) {
    if (std::exchange(size_, size) != size || regardless) forget_frame();
    if (regardless) return true;
    std::uint64_t frame = 0;
    for (const gfx::Quad& quad : list) {
        if (!quad.visible.empty()) frame = scrambled(frame + quad.fingerprint());
    }
    return std::exchange(last_frame_, frame) != frame;
}

void GpuBackend::draw(const gfx::DrawList& list, std::span<Raster* const> rasters) {
    atlas_.grow_for(size_);
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (rasters[index] != nullptr) {
            add_image(list[index], *rasters[index]);
        } else if (!list[index].visible.empty()) {
            add_fill(list[index]);
        }
    }
    mesh_.flush();
}

ImageCache::CachedFinish GpuBackend::cached_finish() const {
    return gpu_finish;
}

gfx::Bitmap GpuBackend::read_pixels() const {
    gfx::Bitmap bitmap(size_);
    const SDL_Rect whole{0, 0, size_.width, size_.height};
    if (SDL_RenderReadPixels(device_.get(), &whole, pixel_format, bitmap.pixels().data(), pitch_of(bitmap)) !=
        0)
        fail("read the window's pixels");
    return bitmap;
}

void GpuBackend::add_fill(const gfx::Quad& quad) {
    const Atlas::Slot slot = atlas_.slot_of(white_);
    const SDL_Color color = vertex_color(quad, std::get<gfx::Color>(quad.paint));
    const SDL_FPoint middle = slot.coordinates(slot.corner + Vec2{0.5F, 0.5F});
    mesh_.add(slot.texture, corners_of(box_of(quad.visible),
                                       [&](Vec2 at) { return SDL_Vertex{{at.x, at.y}, color, middle}; }));
}

void GpuBackend::add_slice(const Slice& slice, gfx::PixelRect visible, gfx::PixelRect ink,
                           const Atlas::Slot& slot, SDL_Color color) {
    const gfx::PixelRect inked = intersection({slice.column, 0, slice.columns, slice.place.height}, ink);
    const int left = slice.place.x - slice.column;
    const int repeats = slice.place.width - slice.columns;
    const gfx::PixelRect shown =
        intersection({left + inked.x, slice.place.y + inked.y, inked.width + repeats, inked.height}, visible);
    if (inked.empty() || shown.empty()) return;
    const Vec2 to_texture = slot.corner - gfx::extent_of({left + ink.x, slice.place.y + ink.y});
    mesh_.add(slot.texture, corners_of(box_of(shown), [&](Vec2 at) {
                  const Vec2 sampled{repeats > 0 ? static_cast<float>(slice.place.x) + 0.5F : at.x, at.y};
                  return SDL_Vertex{{at.x, at.y}, color, slot.coordinates(sampled + to_texture)};
              }));
}

void GpuBackend::add_image(const gfx::Quad& quad, Raster& raster) {
    const auto& image = std::get<gfx::Image>(quad.paint);
    const gfx::Finish& finish = image.finish;
    const Atlas::Slot slot = atlas_.slot_of(raster);
    const SDL_Color color = vertex_color(quad, finish.flash == 0 ? finish.tint : gfx::white);

    if (const auto slices = slices_of(quad)) {
        for (const Slice& slice : *slices) add_slice(slice, quad.visible, raster.ink(), slot, color);
        return;
    }

    const Vec2 size = gfx::extent_of(image.size);
    const Vec2 scaled = gfx::extent_of(finish.size);
    const Vec2 turn = gfx::turned_right(finish);
    const Vec2 across = turn * (scaled.x / size.x);
    const Vec2 down = Vec2{-turn.y, turn.x} * (scaled.y / size.y);
    const Vec2 origin = box_of(quad.place).centre() - (across * size.x + down * size.y) / 2;

    const Box ink = box_of(raster.ink());
    const bool is_resampled = finish.turn != 0 || finish.size != image.size;
    const Vec2 to_texture = slot.corner - ink.corner();
    const Mesh::Corners corners = corners_of(ink.grown(is_resampled ? slot.margin : 0), [&](Vec2 at) {
        const Vec2 shown = origin + across * at.x + down * at.y;
        return SDL_Vertex{{shown.x, shown.y}, color, slot.coordinates(at + to_texture)};
    });
    // Only enlarging can carry the margin over the middle of a pixel beyond the quad's place.
    const bool is_enlarged = std::abs(scaled.x) > size.x || std::abs(scaled.y) > size.y;
    if (quad.visible == quad.place && !is_enlarged) {
        mesh_.add(slot.texture, corners);
    } else {
        mesh_.add_clipped(slot.texture, corners, quad.visible);
    }
}

}  // namespace arcade::platform
