#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>

#include "arcade/gfx/bands.hpp"

namespace arcade::platform {

/// Is told from time to time how much of some painting is done, from 0 to 1.
using Progress = std::function<void(float)>;

/// One picture being painted, by as many threads as come to it. It cannot be text, which shares the fonts.
class PaintJob {
public:
    explicit PaintJob(gfx::Image image) : image_(std::move(image)), bands_(gfx::band_count(image_.size)) {}

    /// Paints bands until none is left to begin. A failure is kept for `take` to throw.
    void work(const Progress& progress = {});
    /// Works, and then waits for the bands that others have begun. Call it once.
    [[nodiscard]] gfx::Bitmap take(const Progress& progress = {});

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
