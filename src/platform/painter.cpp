#include "platform/painter.hpp"

#include <atomic>

#include "platform/svg.hpp"

namespace arcade::platform {
namespace {

constexpr int fewest_pixels_for_a_worker = 96 * 96;
constexpr unsigned most_painting_threads = 4;

/// Unlike text, which shares the fonts, these can be painted on any thread.
gfx::Bitmap paint_picture(const gfx::Image& image) {
    if (const auto* art = std::get_if<gfx::ArtSource>(&image.source)) return rasterise(*art, image.size);
    if (const auto* photo = std::get_if<gfx::PhotoSource>(&image.source))
        return gfx::paint_photo(*photo, image.size);
    return gfx::paint_shape(std::get<gfx::ShapeSource>(image.source), image.size);
}

}  // namespace

/// Whichever thread comes first paints; the other waits for it.
class Painter::Easel {
public:
    explicit Easel(gfx::Image image) : image_(std::move(image)) {}

    gfx::Bitmap& painted() {
        const std::lock_guard lock(mutex_);
        if (!is_done_) pixels_ = paint_picture(image_);
        is_done_ = true;
        return *pixels_;
    }
    [[nodiscard]] bool is_done() const { return is_done_; }

private:
    gfx::Image image_;
    std::mutex mutex_;
    std::optional<gfx::Bitmap> pixels_;
    std::atomic<bool> is_done_ = false;
};

Painter::Painter(Fonts& fonts)
    : fonts_(fonts), jobs_(std::min(std::thread::hardware_concurrency(), most_painting_threads)) {}

bool Painter::order(const gfx::Image& image) {
    if (std::holds_alternative<gfx::TextSource>(image.source) ||
        image.size.width * image.size.height < fewest_pixels_for_a_worker) {
        return false;
    }
    std::shared_ptr<Easel>& easel = orders_[image.fingerprint()];
    if (easel) return true;
    easel = std::make_shared<Easel>(image);
    jobs_.run([easel]() -> jobs::Jobs::Completion {
        try {
            easel->painted();
            return {};
        } catch (const std::exception&) {
            return [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
    });
    return true;
}

bool Painter::is_working_on(const gfx::Image& image) const {
    const auto found = orders_.find(image.fingerprint());
    return found != orders_.end() && !found->second->is_done();
}

gfx::Bitmap Painter::paint(const gfx::Image& image) {
    if (const auto* line = std::get_if<gfx::TextSource>(&image.source))
        return fonts_.rasterise(*line, image.size);
    const auto placed = orders_.extract(image.fingerprint());
    return placed ? std::move(placed.mapped()->painted()) : paint_picture(image);
}

}  // namespace arcade::platform
