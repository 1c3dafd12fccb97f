#include "arcade/gfx/bitmap.hpp"

#include <cstdlib>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace arcade::gfx {
namespace {

/// Faulting in a large picture 4 KiB at a time takes about as long as painting it.
void ask_for_huge_pages([[maybe_unused]] std::span<Color> pixels) {
#ifdef __linux__
    constexpr std::size_t huge_page = 2U << 20U;
    void* start = pixels.data();
    std::size_t bytes = pixels.size_bytes();
    if (std::align(huge_page, huge_page, start, bytes) != nullptr)
        madvise(start, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
}

}  // namespace

// Unlike a vector's, a large block from calloc is cleared page by page as it is first written. So the threads
// that paint it share that cost.
Bitmap::Bitmap(PixelSize size)
    : size_(size),
      pixels_(static_cast<Color*>(
          std::calloc(std::max<std::size_t>(offset_of_row(size.height), 1), sizeof(Color)))) {
    if (!pixels_) throw std::bad_alloc();
    ask_for_huge_pages(pixels());
}

Bitmap::Bitmap(const Bitmap& other) : Bitmap(other.size_) {
    std::copy_n(other.pixels().data(), other.pixels().size(), pixels_.get());
}

void Bitmap::Release::operator()(Color* pixels) const {
    std::free(pixels);
}

}  // namespace arcade::gfx
