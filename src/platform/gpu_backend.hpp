#pragma once

#include <optional>

#include "platform/atlas.hpp"
#include "platform/backend.hpp"
#include "platform/mesh.hpp"
#include "platform/slices.hpp"

namespace arcade::platform {

/// Draws each frame whole, in a few calls. The vertices turn, scale, tint and fade the pictures.
class GpuBackend final : public Backend {
public:
    using Device = Owned<SDL_Renderer, SDL_DestroyRenderer>;

    explicit GpuBackend(Device device);

    bool begin_frame(const gfx::DrawList& list, gfx::PixelSize size, bool regardless) override;
    void draw(const gfx::DrawList& list, std::span<Raster* const> rasters) override;
    void present() override { SDL_RenderPresent(device_.get()); }
    void forget_frame() override { last_frame_.reset(); }

    [[nodiscard]] ImageCache::CachedFinish cached_finish() const override;
    [[nodiscard]] bool waits_for_display() const override { return true; }
    [[nodiscard]] gfx::Bitmap read_pixels() const override;

private:
    void add_fill(const gfx::Quad& quad);
    void add_slice(const Slice& slice, gfx::PixelRect visible, gfx::PixelRect ink, const Atlas::Slot& slot,
                   SDL_Color color);
    void add_image(const gfx::Quad& quad, Raster& raster);

    Device device_;
    Mesh mesh_{*device_};
    Atlas atlas_{*device_, [this] { mesh_.flush(); }};
    Raster white_;  // Flat colours are drawn from the atlas too.
    gfx::PixelSize size_;
    std::optional<std::uint64_t> last_frame_;
};

}  // namespace arcade::platform
