#include "platform/paint_job.hpp"

#include "platform/art/brush.hpp"
#include "platform/svg.hpp"

namespace arcade::platform {
namespace {

gfx::BandPainter premultiplying(gfx::BandPainter painter) {
    return [painter = std::move(painter)](gfx::Band band) {
        painter(band);
        for (int y = band.top; y < band.bottom; ++y) art::premultiply(band.bitmap->row(y));
    };
}

gfx::BandPainter painter_of(const gfx::Image& image) {
    if (const auto* art = std::get_if<gfx::ArtSource>(&image.source)) return band_painter(*art, image.size);
    if (const auto* photo = std::get_if<gfx::PhotoSource>(&image.source))
        return premultiplying(band_painter(*photo, image.size));
    return premultiplying(band_painter(std::get<gfx::ShapeSource>(image.source)));
}

}  // namespace

void PaintJob::work(const Progress& progress) {
    for (int band = begun_++; band < bands_; band = begun_++) {
        if (progress) progress(static_cast<float>(band) / static_cast<float>(bands_));
        std::exception_ptr failure;
        try {
            prepare();
            painter_(gfx::band_of(*pixels_, band));
        } catch (const std::exception&) {
            failure = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        if (failure) failure_ = failure;
        ++done_;
        band_done_.notify_one();
    }
}

gfx::Bitmap PaintJob::take(const Progress& progress) {
    work(progress);
    std::unique_lock lock(mutex_);
    band_done_.wait(lock, [this] { return is_done(); });
    if (failure_) std::rethrow_exception(failure_);
    return pixels_ ? std::move(*pixels_) : gfx::Bitmap(image_.size);
}

void PaintJob::prepare() {
    const std::scoped_lock lock(mutex_);
    if (pixels_) return;
    painter_ = painter_of(image_);
    pixels_.emplace(image_.size);
}

}  // namespace arcade::platform
