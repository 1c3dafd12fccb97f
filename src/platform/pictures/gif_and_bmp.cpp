#include <SDL_image.h>

#include "platform/pictures/formats.hpp"
#include "platform/sdl.hpp"

// SDL_image decodes these. It has no way to ask for a size first, and shows half of a GIF that is cut off,
// so we read that much of their structure ourselves.
namespace arcade::platform::pictures {
namespace {

/// Steps through a file; to go past its end is to find it cut off.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view bytes) : unread_(bytes) {}

    [[nodiscard]] bool at_end() const { return unread_.empty(); }

    std::string_view take(std::size_t count) {
        require_sound(count <= unread_.size());
        const std::string_view taken = unread_.substr(0, count);
        unread_.remove_prefix(count);
        return taken;
    }

    /// Least significant byte first.
    std::uint32_t number(std::size_t bytes) {
        const unsigned char* digits = data_of(take(bytes));
        std::uint32_t value = 0;
        while (bytes > 0) value = value << 8U | digits[--bytes];
        return value;
    }

private:
    std::string_view unread_;
};

void skip_gif_palette(ByteCursor& gif, std::uint32_t flags) {
    if ((flags & 0x80U) != 0) gif.take(std::size_t{6} << (flags & 7U));
}

void check_gif_frame(ByteCursor& gif) {
    gif.take(4);  // Its place.
    const std::uint32_t width = gif.number(2);
    std::ignore = checked_size(width, gif.number(2));
    skip_gif_palette(gif, gif.number(1));
}

/// Returns the file up to the end of its first frame, having seen that the rest is whole too.
std::string_view first_gif_frame(std::string_view bytes) {
    constexpr std::uint32_t frame = ',';
    constexpr std::uint32_t trailer = ';';
    ByteCursor gif(bytes);
    gif.take(6);  // The signature.
    const std::uint32_t width = gif.number(2);
    std::ignore = checked_size(std::max(width, 1U), std::max(gif.number(2), 1U));
    const std::uint32_t flags = gif.number(1);
    gif.take(2);  // The background colour and the pixels' shape.
    skip_gif_palette(gif, flags);
    std::string_view first;
    while (!gif.at_end()) {
        const std::uint32_t block = gif.number(1);
        if (block == trailer) break;
        if (block == 0) continue;  // Some programs pad between blocks.
        if (block == frame) check_gif_frame(gif);
        gif.take(1);  // A frame's code size, or an extension's label.
        while (const std::uint32_t count = gif.number(1)) gif.take(count);
        if (block == frame && first.empty()) first = {bytes.data(), gif.take(0).data()};
    }
    require_sound(!first.empty());
    return first;
}

void check_bmp_size(std::string_view bytes) {
    constexpr std::uint32_t oldest_header = 12;
    ByteCursor bmp(bytes);
    bmp.take(14);  // The signature, and where things are.
    const std::size_t digits = bmp.number(4) == oldest_header ? 2 : 4;
    const std::int64_t width = static_cast<std::int32_t>(bmp.number(digits));
    const std::int64_t height = static_cast<std::int32_t>(bmp.number(digits));  // Negative if top first.
    std::ignore = checked_size(width, std::abs(height));
}

gfx::Bitmap decode_with_sdl(SDL_Surface* (*load)(SDL_RWops*), std::string_view bytes,
                            gfx::PictureBounds bounds) {
    const Owned<SDL_RWops, SDL_RWclose> reader(reader_of(bytes));
    Surface surface(load(reader.get()));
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

}  // namespace

gfx::Bitmap decode_gif(std::string_view bytes, gfx::PictureBounds bounds) {
    return decode_with_sdl(IMG_LoadGIF_RW, std::string(first_gif_frame(bytes)) + ';', bounds);
}

gfx::Bitmap decode_bmp(std::string_view bytes, gfx::PictureBounds bounds) {
    check_bmp_size(bytes);
    return decode_with_sdl(IMG_LoadBMP_RW, bytes, bounds);
}

}  // namespace arcade::platform::pictures
