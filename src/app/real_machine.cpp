#include "app/real_machine.hpp"

#include <format>

#include "arcade/platform/pictures.hpp"

namespace arcade::app {

std::chrono::sys_seconds RealMachine::now() const {
    return stopped_at_.value_or(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

const gfx::PictureCodec& RealMachine::pictures() const {
    return platform::picture_codec();
}

std::filesystem::path RealMachine::save_picture(gfx::Bitmap picture, const std::string& stem) const {
    const std::filesystem::path folder = picture_folder_ ? *picture_folder_ : pictures().pictures_folder();
    std::filesystem::path file = folder / (stem + ".png");
    for (int copy = 2; std::filesystem::exists(file); ++copy)
        file = folder / std::format("{}-{}.png", stem, copy);
    platform::save_png(picture, file);
    return platform::hand_over(file);
}

}  // namespace arcade::app
