#include "platform/painter.hpp"

#include "platform/art/brush.hpp"

namespace arcade::platform {
namespace {

constexpr int fewest_pixels_for_a_worker = 96 * 96;
constexpr unsigned most_painting_threads = 8;

}  // namespace

Painter::Painter(Fonts& fonts)
    : fonts_(fonts),
      threads_(std::clamp(std::thread::hardware_concurrency(), 1U, most_painting_threads)),
      jobs_(threads_) {}

bool Painter::order(const gfx::Image& image) {
    if (std::holds_alternative<gfx::TextSource>(image.source) ||
        image.size.width * image.size.height < fewest_pixels_for_a_worker) {
        return false;
    }
    std::shared_ptr<PaintJob>& job = orders_[image.fingerprint()];
    if (job) return true;
    job = std::make_shared<PaintJob>(image);
    for (int hands = std::min(gfx::band_count(image.size), static_cast<int>(threads_)); hands > 0; --hands) {
        jobs_.run([job] {
            job->work();
            return jobs::Jobs::Completion();
        });
    }
    return true;
}

bool Painter::is_working_on(const gfx::Image& image) const {
    const auto found = orders_.find(image.fingerprint());
    return found != orders_.end() && !found->second->is_done();
}

gfx::Bitmap Painter::paint(const gfx::Image& image, const Progress& progress) {
    if (const auto* line = std::get_if<gfx::TextSource>(&image.source)) {
        gfx::Bitmap text = fonts_.rasterise(*line, image.size);
        art::premultiply(text.pixels());
        return text;
    }
    const auto placed = orders_.extract(image.fingerprint());
    return placed ? placed.mapped()->take(progress) : PaintJob(image).take(progress);
}

}  // namespace arcade::platform
