#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>

#include "arcade/gfx/bands.hpp"

namespace arcade::platform {

/// One picture being painted, by as many threads as come to it. Text shares the fonts, so it cannot go on
/// one.
class Easel {
public:
    explicit Easel(gfx::Image image) : image_(std::move(image)), bands_(gfx::band_count(image_.size)) {}

    /// Paints bands until none is left to begin. A failure is kept for `take` to throw.
    void work();
    /// Works, and then waits for the bands that others have begun. Call it once.
    [[nodiscard]] gfx::Bitmap take();

    [[nodiscard]] bool is_done() const { return done_ == bands_; }

private:
    void prepare();

    gfx::Image image_;
    int bands_;
    std::atomic<int> begun_ = 0;
    std::atomic<int> done_ = 0;

    std::mutex mutex_;
    std::condition_variable band_done_;
    gfx::BandPainter painter_;
    std::optional<gfx::Bitmap> pixels_;
    std::exception_ptr failure_;
};

}  // namespace arcade::platform
