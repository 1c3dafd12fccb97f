#include "arcade/platform/files.hpp"
#include "arcade/platform/platform.hpp"
#include "platform/pictures/formats.hpp"

namespace arcade::platform {

void save_png(const gfx::Bitmap& picture, const std::filesystem::path& file) {
    save_bytes(pictures::encode_png(picture), file);
}

}  // namespace arcade::platform
