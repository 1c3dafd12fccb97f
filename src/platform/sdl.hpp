#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include <SDL.h>

#include "arcade/gfx/bitmap.hpp"

namespace arcade::platform {

template <auto release>
struct Releaser {
    template <class T>
    void operator()(T* resource) const {
        release(resource);
    }
};

template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// The layout of `gfx::Color`.
inline constexpr Uint32 pixel_format = SDL_PIXELFORMAT_BGRA32;

[[noreturn]] inline void fail(std::string_view doing) {
    throw std::runtime_error(std::string("cannot ").append(doing).append(": ").append(SDL_GetError()));
}

template <class T>
[[nodiscard]] T* required(T* resource, std::string_view doing) {
    if (resource == nullptr) fail(doing);
    return resource;
}

[[nodiscard]] inline SDL_RWops* reader_of(std::string_view bytes) {
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

[[nodiscard]] inline int pitch_of(const gfx::Bitmap& bitmap) {
    return bitmap.size().width * static_cast<int>(sizeof(gfx::Color));
}

/// A surface over the bitmap's own pixels.
[[nodiscard]] inline Surface surface_over(gfx::Bitmap& bitmap) {
    return Surface(
        required(SDL_CreateRGBSurfaceWithFormatFrom(bitmap.pixels().data(), bitmap.size().width,
                                                    bitmap.size().height, 32, pitch_of(bitmap), pixel_format),
                 "make a surface"));
}

[[nodiscard]] inline SDL_Rect to_sdl(gfx::PixelRect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

}  // namespace arcade::platform
