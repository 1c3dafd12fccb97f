#include "platform/blender.hpp"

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

}  // namespace

bool Blender::Layer::is_opaque() const {
    return quad->opacity == 255 && quad->blend == gfx::Blend::normal &&
           (raster != nullptr ? raster->is_opaque() : std::get<gfx::Color>(quad->paint).alpha == 255);
}

void Blender::draw(const gfx::DrawList& list, std::span<Raster* const> rasters,
                   std::span<const gfx::PixelRect> regions, pixman_image_t& target) {
    layers_.clear();
    for (std::size_t index = 0; index < list.size(); ++index) {
        const gfx::Quad& quad = list[index];
        gfx::PixelRect inked = quad.visible;
        if (rasters[index] != nullptr) {
            const gfx::PixelRect ink = rasters[index]->ink();
            inked = intersection(inked, {quad.place.x + ink.x, quad.place.y + ink.y, ink.width, ink.height});
        }
        if (!inked.empty()) layers_.push_back({inked, &quad, rasters[index]});
    }
    for (const gfx::PixelRect region : regions) {
        in_region_.clear();
        opaque_.clear();
        for (const Layer& layer : layers_) {
            if (intersection(layer.inked, region).empty()) continue;
            if (layer.is_opaque()) opaque_.push_back(in_region_.size());
            in_region_.push_back(layer);
        }
        draw_region(region, target);
    }
}

void Blender::draw_region(gfx::PixelRect region, pixman_image_t& target) {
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

void Blender::draw_part(const Layer& layer, gfx::PixelRect part, pixman_image_t& target) {
    const gfx::Quad& quad = *layer.quad;
    pixman_op_t operation = quad.blend == gfx::Blend::additive ? PIXMAN_OP_ADD : PIXMAN_OP_OVER;
    if (layer.is_opaque()) operation = PIXMAN_OP_SRC;
    const auto blend = [&](pixman_image_t* source, pixman_image_t* mask) {
        pixman_image_composite32(operation, source, mask, &target, part.x - quad.place.x,
                                 part.y - quad.place.y, 0, 0, part.x, part.y, part.width, part.height);
    };
    if (layer.raster != nullptr) {
        blend(layer.raster->pixman(), mask_for(quad.opacity));
    } else {
        blend(pixman_solid(premultiplied(std::get<gfx::Color>(quad.paint), quad.opacity)).get(), nullptr);
    }
}

pixman_image_t* Blender::mask_for(std::uint8_t opacity) {
    if (opacity == 255) return nullptr;
    PixmanImage& mask = masks_.at(opacity);
    if (!mask) mask = pixman_solid({.alpha = opacity});
    return mask.get();
}

}  // namespace arcade::platform
