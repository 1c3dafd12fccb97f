#include "app/real_machine.hpp"

#include <format>
#include <ranges>
#include <set>

#include "arcade/platform/files.hpp"
#include "arcade/platform/pictures.hpp"
#include "arcade/store/sent_file.hpp"

namespace arcade::app {
namespace {

using platform::UserFolder;

std::filesystem::path unused_name(const std::filesystem::path& folder, const std::string& stem,
                                  std::string_view extension) {
    std::filesystem::path file = folder / std::format("{}{}", stem, extension);
    for (int copy = 2; std::filesystem::exists(file); ++copy)
        file = folder / std::format("{}-{}{}", stem, copy, extension);
    return file;
}

}  // namespace

std::chrono::sys_seconds RealMachine::now() const {
    return stopped_at_.value_or(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

const gfx::PictureCodec& RealMachine::pictures() const {
    return platform::picture_codec();
}

std::filesystem::path RealMachine::save_picture(gfx::Bitmap picture, const std::string& stem) const {
    const auto file =
        unused_name(folder_.value_or(platform::user_folder(UserFolder::pictures)), stem, ".png");
    platform::save_png(picture, file);
    return platform::hand_over(file);
}

std::filesystem::path RealMachine::save_run(std::string_view bytes, const std::string& stem) const {
    const auto file = unused_name(folder_.value_or(platform::user_folder(UserFolder::downloads)), stem,
                                  store::sent_extension);
    platform::save_bytes(bytes, file);
    return platform::hand_over(file);
}

std::vector<std::filesystem::path> RealMachine::run_files() const {
    std::set<std::pair<std::filesystem::file_time_type, std::filesystem::path>, std::greater<>> found;
    for (const UserFolder usual : {UserFolder::downloads, UserFolder::desktop}) {
        std::error_code error;
        for (std::filesystem::directory_iterator file(folder_.value_or(platform::user_folder(usual)), error),
             end;
             !error && file != end; file.increment(error)) {
            if (std::error_code ignored; store::has_sent_name(file->path()))
                found.emplace(file->last_write_time(ignored), file->path());
        }
    }
    return found | std::views::values | std::ranges::to<std::vector>();
}

}  // namespace arcade::app
