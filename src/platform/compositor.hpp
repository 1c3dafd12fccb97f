#pragma once

#include <array>
#include <optional>

#include "platform/raster.hpp"

namespace arcade::platform {

/// All of an image's finish, but for a white shape's tint. Scaling or turning in every frame would cost the
/// processor up to eight times as much as copying.
[[nodiscard]] gfx::Finish software_finish(const gfx::Image& image);

/// Blends draw lists on the processor, leaving out what opaque quads hide.
class Compositor {
public:
    /// Draws `regions` of `target`. `rasters` has one for each quad, made with `software_finish`.
    void draw(const gfx::DrawList& list, std::span<Raster* const> rasters,
              std::span<const gfx::PixelRect> regions, pixman_image_t& target);

private:
    /// A quad, or a slice of one.
    struct Layer {
        gfx::PixelRect inked;  // Where it changes the target.
        const gfx::Quad* quad = nullptr;
        Raster* raster = nullptr;     // Null for a flat colour.
        int left = 0;                 // Where the raster's first column would be.
        bool repeats_middle = false;  // Every column is the raster's middle one.
        bool is_opaque = false;
        std::optional<gfx::Color> tint;  // If the raster is only a mask for it.
    };

    void add_layers(const gfx::Quad& quad, Raster* raster);
    void add_layer(Layer layer);
    void draw_region(gfx::PixelRect region, pixman_image_t& target);
    void draw_part(const Layer& layer, gfx::PixelRect part, pixman_image_t& target);
    pixman_image_t* solid(gfx::Color color);
    pixman_image_t* mask_for(std::uint8_t opacity);

    std::vector<Layer> layers_;
    std::vector<Layer> in_region_;
    std::vector<std::size_t> opaque_;  // Places in `in_region_`.
    std::array<PixmanImage, 255> masks_;
    gfx::Color solid_color_;
    PixmanImage solid_ = pixman_solid(solid_color_);
};

}  // namespace arcade::platform
