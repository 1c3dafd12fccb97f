#include "platform/pictures/formats.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform::pictures {
namespace {

/// SDL has no way to ask for the size without decoding.
void check_bmp_size(std::string_view bytes) {
    constexpr Sint64 file_header = 14;
    constexpr Uint32 oldest_header = 12;
    const Owned<SDL_RWops, SDL_RWclose> reader(reader_of(bytes));
    SDL_RWseek(reader.get(), file_header, RW_SEEK_SET);
    const bool is_oldest = SDL_ReadLE32(reader.get()) == oldest_header;
    const auto side = [&]() -> std::int64_t {
        return is_oldest ? SDL_ReadLE16(reader.get()) : static_cast<std::int32_t>(SDL_ReadLE32(reader.get()));
    };
    const std::int64_t width = side();
    std::ignore = checked_size(width, std::abs(side()));  // The height is negative if the top row is first.
}

}  // namespace

gfx::Bitmap decode_bmp(std::string_view bytes, gfx::PictureBounds bounds) {
    check_bmp_size(bytes);
    Surface surface(SDL_LoadBMP_RW(reader_of(bytes), 1));
    require_sound(surface != nullptr);
    surface.reset(SDL_ConvertSurfaceFormat(surface.get(), pixel_format, 0));
    require_sound(surface != nullptr);
    const gfx::PixelSize size = checked_size(surface->w, surface->h);
    const auto row = [&surface](int y) {
        const auto* start = static_cast<const gfx::Color*>(surface->pixels);
        return std::span(start + std::ptrdiff_t{y} * surface->pitch / 4,
                         static_cast<std::size_t>(surface->w));
    };
    return scaled(row, size, size_within(size, bounds));
}

}  // namespace arcade::platform::pictures
