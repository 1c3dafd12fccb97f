#include "arcade/platform/pictures.hpp"

#include <format>

#include <SDL.h>

#include "arcade/core/random.hpp"
#include "arcade/gfx/bands.hpp"
#include "support/catch.hpp"
#include "support/sample_pictures.hpp"

namespace arcade::testing {
namespace {

using gfx::PictureFault;
using namespace std::string_literals;

constexpr gfx::PictureBounds roomy{1000, 1000};

bool has_quarters(const gfx::Bitmap& bitmap, const Quarters& quarters) {
    const auto [width, height] = bitmap.size();
    int index = 0;
    return std::ranges::all_of(quarters, [&, width = width, height = height](gfx::Color wanted) {
        const gfx::Color found = bitmap.at(width * (1 + index % 2 * 2) / 4, height * (1 + index / 2 * 2) / 4);
        ++index;
        return is_like(found, wanted);
    });
}

template <class Reading>
std::optional<PictureFault> fault_of(const Reading& reading) {
    try {
        std::ignore = reading();
        return std::nullopt;
    } catch (const gfx::PictureError& error) {
        return error.fault();
    }
}

std::optional<PictureFault> fault_in(std::string_view bytes) {
    return fault_of([bytes] { return platform::picture_codec().decode(bytes, roomy); });
}

std::optional<PictureFault> fault_in_file(const std::filesystem::path& file) {
    return fault_of([&file] { return platform::picture_codec().read(file, roomy); });
}

/// Made once, because ImageMagick is the slow part.
const std::vector<std::pair<SamplePicture, std::filesystem::path>>& made_samples() {
    static const ScratchFolder folder;
    static const auto made = [] {
        std::vector<std::pair<SamplePicture, std::filesystem::path>> all;
        for (const SamplePicture& sample : sample_pictures())
            all.emplace_back(sample, sample.make_in(folder.path()));
        return all;
    }();
    return made;
}

std::string sample_bytes(std::string_view name) {
    return read_file(made_samples().front().second.parent_path() / name);
}

gfx::Bitmap paint_photo(const gfx::PhotoSource& source, gfx::PixelSize size) {
    return painted(band_painter(source, size), size);
}

gfx::Bitmap stripes(gfx::PixelSize size, gfx::Color even, gfx::Color odd) {
    gfx::Bitmap bitmap(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) bitmap.at(x, y) = x % 2 == 0 ? even : odd;
    }
    return bitmap;
}

/// Sets an environment variable until the test ends. One that was unset is left empty, which means the same.
class VariableForTest {
public:
    VariableForTest(const char* name, const std::filesystem::path& value) : name_(name) {
        if (const char* old = SDL_getenv(name)) old_ = old;
        SDL_setenv(name, value.string().c_str(), 1);
    }
    ~VariableForTest() { SDL_setenv(name_, old_.c_str(), 1); }
    VariableForTest(const VariableForTest&) = delete;
    VariableForTest& operator=(const VariableForTest&) = delete;

private:
    const char* name_;
    std::string old_;
};

}  // namespace

TEST_CASE("Every kind of picture is read upright and in its colours, whole or scaled down", "[pictures]") {
    for (const auto& [sample, file] : made_samples()) {
        CAPTURE(sample.name);
        const gfx::Bitmap whole = platform::picture_codec().read(file, roomy);
        CHECK(whole.size() == gfx::PixelSize{96, 64});
        CHECK(has_quarters(whole, sample.quarters));
        const gfx::Bitmap small = platform::picture_codec().read(file, {20, 1000});
        CHECK(small.size() == gfx::PixelSize{30, 20});
        CHECK(has_quarters(small, sample.quarters));
        CHECK(platform::picture_codec().read(file, {1000, 24}).size() == gfx::PixelSize{24, 16});
    }
}

TEST_CASE("The sample PNGs are of the colour types and depths that their names say", "[pictures]") {
    for (const auto& [sample, file] : made_samples()) {
        if (!sample.name.starts_with("type ")) continue;
        const std::string png = read_file(file);
        CHECK(sample.name == std::format("type {:d} depth {:d} interlace {}.png", png[25], png[24],
                                         png[28] == 0 ? "None" : "PNG"));
    }
}

TEST_CASE("A picture that is cut off is refused, never half shown", "[pictures]") {
    for (const auto& [sample, file] : made_samples()) {
        const std::string bytes = read_file(file);
        for (const std::size_t kept :
             {std::size_t{24}, bytes.size() / 2, bytes.size() * 9 / 10, bytes.size() - 5}) {
            CAPTURE(sample.name, kept, bytes.size());
            CHECK(fault_in(bytes.substr(0, kept)) == PictureFault::damaged);
        }
    }
}

TEST_CASE("A picture with wrong bytes in it is read or refused, and nothing worse", "[pictures]") {
    Random random(5);
    for (const auto& [sample, file] : made_samples()) {
        for (int round = 0; round < 16; ++round) {
            std::string bytes = read_file(file);
            bytes[static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())))] ^= 0x15;
            CHECK_NOTHROW(fault_in(bytes));
        }
    }
}

TEST_CASE("A file that is not a picture we read is refused with its cause", "[pictures]") {
    const ScratchFolder folder;
    CHECK(fault_in_file(folder / "missing.png") == PictureFault::unreadable);
    CHECK(fault_in_file(folder.path()) == PictureFault::unreadable);
    const auto [bytes, fault] = GENERATE(table<std::string, PictureFault>({
        {"", PictureFault::empty},
        {"BMW and other cars that I have owned", PictureFault::unknown_kind},
        {"II*\0 a TIFF"s, PictureFault::unknown_kind},
        {"\0\0\0\x18"s + "ftypheic", PictureFault::needs_converting},
        {"\0\0\0\x1c"s + "ftypavif", PictureFault::needs_converting},
    }));
    write_file(folder / "a.jpg", bytes);
    CHECK(fault_in_file(folder / "a.jpg") == fault);
}

TEST_CASE("Limits are checked before decoding", "[pictures]") {
    SECTION("250 megapixels for JPEG") {
        std::string jpeg = sample_bytes("baseline.jpg");
        const std::size_t size_at = jpeg.find("\xff\xc0") + 5;
        CHECK(fault_in(jpeg.replace(size_at, 4, "\x3e\x80\x3d\x09")) ==
              PictureFault::damaged);  // 16,000 × 15,625
        CHECK(fault_in(jpeg.replace(size_at, 4, "\x3e\x80\x3d\x0a")) == PictureFault::too_many_pixels);
    }
    SECTION("64 megapixels for the rest") {
        // Each says 8,001 × 8,000.
        CHECK(fault_in(sample_bytes("plain.gif").replace(6, 4, "\x41\x1f\x40\x1f")) ==
              PictureFault::too_many_pixels);
        CHECK(fault_in(sample_bytes("true colour.bmp").replace(18, 8, "\x41\x1f\0\0\x40\x1f\0\0"s)) ==
              PictureFault::too_many_pixels);
        CHECK(fault_in(sample_bytes("lossy.webp").replace(26, 4, "\x41\x1f\x40\x1f")) ==
              PictureFault::too_many_pixels);
        CHECK(fault_in(sample_bytes("type 2 depth 8 interlace None.png")
                           .replace(16, 17, "\0\0\x1f\x41\0\0\x1f\x40\x08\x02\0\0\0\x66\x51\x51\x9d"s)) ==
              PictureFault::too_many_pixels);
    }
    SECTION("200 MB a file") {
        const ScratchFolder folder;
        write_file(folder / "a.jpg", sample_bytes("baseline.jpg"));
        std::filesystem::resize_file(folder / "a.jpg", 200'000'001);
        CHECK(fault_in_file(folder / "a.jpg") == PictureFault::too_many_bytes);
    }
}

TEST_CASE("Stored bytes give the picture back, with its transparency", "[pictures]") {
    const gfx::PictureCodec& codec = platform::picture_codec();
    const auto again = [&](std::string_view name) {
        return codec.decode(codec.encode(codec.decode(sample_bytes(name), roomy)), roomy);
    };
    CHECK(has_quarters(again("baseline.jpg"), in_colour));
    CHECK(has_quarters(again("lossless.webp"), with_clear_corner(in_colour)));
}

TEST_CASE("A photo drawn smaller is the average of its pixels, in which clear ones have no say",
          "[pictures]") {
    const gfx::Color red = gfx::rgb(0xff0000);
    CHECK(paint_photo({gfx::Photo(stripes({40, 40}, gfx::black, gfx::white))}, {5, 5}).at(2, 2) ==
          gfx::rgb(0x808080));
    CHECK(paint_photo({gfx::Photo(stripes({40, 40}, red, gfx::white.with_alpha(0)))}, {5, 5}).at(2, 2) ==
          red.with_alpha(0.5F));
}

TEST_CASE("A photo drawn larger runs smoothly from pixel to pixel", "[pictures]") {
    const gfx::Bitmap large = paint_photo({gfx::Photo(stripes({2, 2}, gfx::black, gfx::white))}, {32, 32});
    CHECK(large.at(0, 9) == gfx::black);
    CHECK(large.at(31, 9) == gfx::white);
    for (int x = 8; x < 24; ++x) CHECK(large.at(x, 9).red > large.at(x - 1, 9).red);
}

TEST_CASE("A photo shows only its crop, with round corners", "[pictures]") {
    const gfx::Photo photo(platform::picture_codec().decode(sample_bytes("plain.gif"), roomy));
    const gfx::Bitmap disc = paint_photo({photo.cropped({56, 2, 28, 28}), 4 * 10}, {20, 20});
    CHECK(has_quarters(disc, {in_colour[1], in_colour[1], in_colour[1], in_colour[1]}));
    CHECK(disc.at(1, 1).alpha == 0);
}

TEST_CASE("The pictures folder is the desktop's, or Pictures, or home", "[pictures]") {
    const ScratchFolder home;
    const VariableForTest at_home("HOME", home.path());
    const VariableForTest settings("XDG_CONFIG_HOME", home.path());
    CHECK(platform::picture_codec().pictures_folder() == home.path());
    std::filesystem::create_directory(home / "Pictures");
    write_file(home / "user-dirs.dirs", "XDG_MUSIC_DIR=\"$HOME/音乐\"\nXDG_PICTURES_DIR=\"$HOME/图片\"\n");
    CHECK(platform::picture_codec().pictures_folder() == home / "Pictures");
    std::filesystem::create_directory(home / u8"图片");
    CHECK(platform::picture_codec().pictures_folder() == home / u8"图片");
}

}  // namespace arcade::testing
