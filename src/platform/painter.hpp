#pragma once

#include <memory>
#include <unordered_map>

#include "arcade/jobs/jobs.hpp"
#include "platform/fonts.hpp"
#include "platform/paint_job.hpp"

namespace arcade::platform {

/// Turns unfinished images into premultiplied pixels, the large ones on every core.
class Painter {
public:
    explicit Painter(Fonts& fonts);

    /// Hands `image` to the workers. Returns false for one that is quicker to paint on the spot.
    bool order(const gfx::Image& image);
    /// Whether `paint` would have to wait for an order.
    [[nodiscard]] bool is_working_on(const gfx::Image& image) const;
    [[nodiscard]] gfx::Bitmap paint(const gfx::Image& image, const Progress& progress);

    /// Where there are no threads, this does one order.
    void end_frame() { jobs_.deliver(); }

private:
    Fonts& fonts_;
    std::unordered_map<std::uint64_t, std::shared_ptr<PaintJob>> orders_;
    unsigned threads_;
    jobs::Jobs jobs_;
};

}  // namespace arcade::platform
