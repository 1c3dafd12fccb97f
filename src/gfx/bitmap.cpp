#include "arcade/gfx/bitmap.hpp"

#include <cstdlib>

namespace arcade::gfx {

// Unlike a vector's, a large block from calloc is cleared page by page as it is first written. So the threads
// that paint it share that cost, and pages that stay clear take no memory.
Bitmap::Bitmap(PixelSize size)
    : size_(size),
      pixels_(static_cast<Color*>(
          std::calloc(std::max<std::size_t>(offset_of_row(size.height), 1), sizeof(Color)))) {
    if (!pixels_) throw std::bad_alloc();
}

Bitmap::Bitmap(const Bitmap& other) : Bitmap(other.size_) {
    std::copy_n(other.pixels().data(), other.pixels().size(), pixels_.get());
}

void Bitmap::Release::operator()(Color* pixels) const {
    std::free(pixels);
}

}  // namespace arcade::gfx
