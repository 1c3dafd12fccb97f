#include <cerrno>
#include <fstream>
#include <system_error>

#include <SDL_image.h>

#include "arcade/core/paths.hpp"
#include "arcade/platform/platform.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform {
namespace {

/// In memory, since SDL_image takes no notice of a write that fails.
std::string png_of(gfx::Bitmap& picture) {
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)
            ->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(surface_over(picture).get(), &sink, 0) != 0) fail("encode a picture");
    return bytes;
}

}  // namespace

void save_png(gfx::Bitmap picture, const std::filesystem::path& file) {
    const std::string bytes = png_of(picture);
    std::ofstream stream(file, std::ios::binary);
    const bool is_begun = stream.is_open();
    if (is_begun && stream.write(bytes.data(), std::ssize(bytes))) stream.close();
    if (stream) return;

    const std::error_code cause(errno, std::generic_category());
    stream.close();
    std::error_code ignored;
    if (is_begun && std::filesystem::is_regular_file(file, ignored)) std::filesystem::remove(file, ignored);
    throw std::system_error(cause, "cannot write " + utf8_of(file));
}

}  // namespace arcade::platform
