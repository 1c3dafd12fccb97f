#include <cerrno>
#include <fstream>
#include <system_error>

#include "arcade/core/paths.hpp"
#include "arcade/platform/platform.hpp"
#include "platform/pictures/formats.hpp"

namespace arcade::platform {

void save_png(const gfx::Bitmap& picture, const std::filesystem::path& file) {
    const std::string bytes = pictures::encode_png(picture);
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
