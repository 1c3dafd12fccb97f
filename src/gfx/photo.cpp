#include "arcade/gfx/photo.hpp"

#include <atomic>

#include "arcade/gfx/bitmap.hpp"

namespace arcade::gfx {
namespace {

std::uint64_t next_serial() {
    static std::atomic<std::uint64_t> serial;
    return ++serial;
}

}  // namespace

Photo::Photo(Bitmap bitmap)
    : bitmap_(std::make_shared<const Bitmap>(std::move(bitmap))),
      crop_{0, 0, static_cast<float>(bitmap_->size().width), static_cast<float>(bitmap_->size().height)},
      serial_(next_serial()) {}

Photo Photo::cropped(Box part) const {
    Photo photo = *this;
    photo.crop_ = part;
    return photo;
}

}  // namespace arcade::gfx
