#include "arcade/platform/pictures.hpp"
#include "arcade/platform/platform.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#ifndef _WIN32
#include <csignal>

#include <sys/resource.h>
#endif

#include "arcade/core/random.hpp"

namespace arcade::testing {
namespace {

/// It does not compress, so its side sets the size of its file.
gfx::Bitmap noise(int side) {
    Random random(1);
    const auto level = [&] { return static_cast<std::uint8_t>(random.below(256)); };
    gfx::Bitmap picture({side, side});
    for (gfx::Color& pixel : picture.pixels()) {
        pixel.red = level();
        pixel.green = level();
        pixel.alpha = 255;
    }
    return picture;
}

std::error_code fault_in_saving(const gfx::Bitmap& picture, const std::filesystem::path& file) {
    try {
        platform::save_png(picture, file);
        return {};
    } catch (const std::system_error& error) {
        return error.code();
    }
}

}  // namespace

TEST_CASE("A saved picture reads back the same", "[pictures]") {
    const ScratchFolder folder;
    const gfx::Bitmap picture = noise(50);
    platform::save_png(picture, folder / u8"成绩.png");
    CHECK(std::ranges::equal(platform::picture_codec().read(folder / u8"成绩.png", {50, 50}).pixels(),
                             picture.pixels()));
}

TEST_CASE("Saving a picture in a missing folder fails with that cause", "[pictures]") {
    const ScratchFolder folder;
    CHECK(fault_in_saving(noise(4), folder / "gone/a.png") == std::errc::no_such_file_or_directory);
}

#ifndef _WIN32
TEST_CASE("Saving a picture with no room fails with that cause, and leaves no file", "[pictures]") {
    const ScratchFolder folder;
    // A small picture fails only as its file is closed.
    const gfx::Bitmap picture = noise(GENERATE(8, 300));
    const rlim_t room = GENERATE(0U, 100U);

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{room, usual.rlim_max};
    const auto usual_handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const std::error_code fault = fault_in_saving(picture, folder / "a.png");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, usual_handler);

    CHECK(fault == std::errc::file_too_large);
    CHECK(std::filesystem::is_empty(folder.path()));
}
#endif

}  // namespace arcade::testing
