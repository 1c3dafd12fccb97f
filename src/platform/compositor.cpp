#include "platform/compositor.hpp"

#include <utility>

#include "platform/slices.hpp"

namespace arcade::platform {
namespace {

bool is_worth_cutting_out(gfx::PixelRect part, gfx::PixelRect region) {
    constexpr int fewest_pixels = 32 * 32;
    return part == region || (!part.empty() && part.width * part.height >= fewest_pixels);
}

/// What is left of `whole` above, below, left and right of `hole`.
std::array<gfx::PixelRect, 4> around(gfx::PixelRect hole, gfx::PixelRect whole) {
    const int right = hole.x + hole.width;
    const int bottom = hole.y + hole.height;
    return {{{whole.x, whole.y, whole.width, hole.y - whole.y},
             {whole.x, bottom, whole.width, whole.y + whole.height - bottom},
             {whole.x, hole.y, hole.x - whole.x, hole.height},
             {right, hole.y, whole.x + whole.width - right, hole.height}}};
}

/// One mask then serves every colour, and so stays in the processor's cache.
bool is_tinted_as_drawn(const gfx::Image& image) {
    if (image.finish.tint == gfx::white || image.finish.flash != 0) return false;
    const auto* shape = std::get_if<gfx::ShapeSource>(&image.source);
    const auto is_white = [](gfx::Color color) { return color.with_alpha(1) == gfx::white; };
    return shape != nullptr && is_white(shape->top) && is_white(shape->bottom) &&
           (shape->border <= 0 || is_white(shape->border_color));
}

}  // namespace

gfx::Finish software_finish(const gfx::Image& image) {
    gfx::Finish finish = image.finish;
    if (is_tinted_as_drawn(image)) finish.tint = gfx::white;
    return finish;
}

void Compositor::draw(const gfx::DrawList& list, std::span<Raster* const> rasters,
                      std::span<const gfx::PixelRect> regions, pixman_image_t& target) {
    layers_.clear();
    for (std::size_t index = 0; index < list.size(); ++index) {
        if (!list[index].visible.empty()) add_layers(list[index], rasters[index]);
    }
    for (const gfx::PixelRect region : regions) {
        in_region_.clear();
        opaque_.clear();
        for (const Layer& layer : layers_) {
            if (intersection(layer.inked, region).empty()) continue;
            if (layer.is_opaque) opaque_.push_back(in_region_.size());
            in_region_.push_back(layer);
        }
        draw_region(region, target);
    }
}

void Compositor::add_layers(const gfx::Quad& quad, Raster* raster) {
    if (raster == nullptr) {
        return add_layer({.inked = quad.visible,
                          .quad = &quad,
                          .is_opaque = std::get<gfx::Color>(quad.paint).alpha == 255});
    }
    const auto& image = std::get<gfx::Image>(quad.paint);
    const auto tint = is_tinted_as_drawn(image)
                          ? std::optional(premultiplied(image.finish.tint, quad.opacity))
                          : std::nullopt;
    const gfx::PixelRect ink = raster->ink();
    const auto add_columns = [&](int left, gfx::PixelRect place) {
        add_layer({.inked = intersection(place, {left + ink.x, quad.place.y + ink.y, ink.width, ink.height}),
                   .quad = &quad,
                   .raster = raster,
                   .left = left,
                   .is_opaque = raster->is_opaque() && !tint,
                   .tint = tint});
    };
    const auto slices = slices_of(quad);
    if (!slices) return add_columns(quad.place.x, quad.place);
    const auto& [left, middle, right] = *slices;
    for (const Slice& side : {left, right}) add_columns(side.place.x - side.column, side.place);
    add_layer({.inked = middle.place,
               .quad = &quad,
               .raster = raster,
               .repeats_middle = true,
               .is_opaque = raster->has_opaque_middle() && !tint,
               .tint = tint});
}

/// Takes in the quad's clip, opacity and blend.
void Compositor::add_layer(Layer layer) {
    layer.inked = intersection(layer.inked, layer.quad->visible);
    layer.is_opaque =
        layer.is_opaque && layer.quad->opacity == 255 && layer.quad->blend == gfx::Blend::normal;
    if (!layer.inked.empty()) layers_.push_back(layer);
}

void Compositor::draw_region(gfx::PixelRect region, pixman_image_t& target) {
    // Under the topmost opaque quad nothing need be drawn, and what lies around it is a region in its turn.
    std::size_t first = 0;
    gfx::PixelRect covered = region;
    for (const std::size_t index : opaque_) {
        const gfx::PixelRect part = intersection(in_region_[index].inked, region);
        if (!is_worth_cutting_out(part, region)) continue;
        first = index;
        covered = part;
    }
    for (const Layer& layer : std::span(in_region_).subspan(first)) {
        const gfx::PixelRect part = intersection(layer.inked, covered);
        if (!part.empty()) draw_part(layer, part, target);
    }
    for (const gfx::PixelRect rest : around(covered, region)) {
        if (!rest.empty()) draw_region(rest, target);
    }
}

void Compositor::draw_part(const Layer& layer, gfx::PixelRect part, pixman_image_t& target) {
    const gfx::Quad& quad = *layer.quad;
    pixman_op_t operation = quad.blend == gfx::Blend::additive ? PIXMAN_OP_ADD : PIXMAN_OP_OVER;
    if (layer.is_opaque) operation = PIXMAN_OP_SRC;
    const auto blend = [&](pixman_image_t* source, pixman_image_t* mask, gfx::PixelRect area) {
        const int x = area.x - layer.left;
        const int y = area.y - quad.place.y;
        pixman_image_composite32(operation, source, mask, &target, x, y, x, y, area.x, area.y, area.width,
                                 area.height);
    };
    const auto fill = [&](gfx::Color color, gfx::PixelRect area) {
        if (color.alpha != 0) blend(solid(color), nullptr, area);
    };
    if (layer.raster == nullptr)
        return fill(premultiplied(std::get<gfx::Color>(quad.paint), quad.opacity), part);
    if (!layer.repeats_middle) {
        pixman_image_t* source = layer.tint ? solid(*layer.tint) : layer.raster->pixman();
        pixman_image_t* mask = layer.tint ? layer.raster->coverage() : mask_for(quad.opacity);
        return layer.raster->for_each_inked(
            {part.x - layer.left, part.y - quad.place.y, part.width, part.height}, [&](gfx::PixelRect inked) {
                blend(source, mask,
                      {inked.x + layer.left, inked.y + quad.place.y, inked.width, inked.height});
            });
    }
    const auto middle_at = [&](int y) { return layer.raster->middle_of_row(y - quad.place.y); };
    for (int top = part.y, end = top + 1; top < part.y + part.height; top = end++) {
        const gfx::Color middle = middle_at(top);
        while (end < part.y + part.height && middle_at(end) == middle) ++end;
        fill(layer.tint ? faded(*layer.tint, middle.alpha) : faded(middle, quad.opacity),
             {part.x, top, part.width, end - top});
    }
}

/// Valid until the next call. One colour tends to be asked for many times running.
pixman_image_t* Compositor::solid(gfx::Color color) {
    if (std::exchange(solid_color_, color) != color) solid_ = pixman_solid(color);
    return solid_.get();
}

pixman_image_t* Compositor::mask_for(std::uint8_t opacity) {
    if (opacity == 255) return nullptr;
    PixmanImage& mask = masks_.at(opacity);
    if (!mask) mask = pixman_solid({.alpha = opacity});
    return mask.get();
}

}  // namespace arcade::platform
