#pragma once

#include <array>
#include <cstdlib>
#include <format>
#include <vector>

#include "arcade/gfx/color.hpp"
#include "support/scratch_folder.hpp"

// Pictures of every kind that players have, made by ImageMagick so that our own code is not their judge.
namespace arcade::testing {

/// Top left, top right, bottom left, bottom right.
using Quarters = std::array<gfx::Color, 4>;

inline constexpr Quarters in_colour{gfx::rgb(0xe02020), gfx::rgb(0x20c040), gfx::rgb(0x2040e0),
                                    gfx::rgb(0xf0e030)};
inline constexpr Quarters in_grey{gfx::black, gfx::rgb(0x555555), gfx::rgb(0xaaaaaa), gfx::white};
inline constexpr Quarters in_black_and_white{gfx::white, gfx::black, gfx::black, gfx::black};

[[nodiscard]] constexpr Quarters with_clear_corner(Quarters quarters) {
    quarters[3] = {};
    return quarters;
}

/// Near enough for a lossy format. Clear pixels have no colour to compare.
[[nodiscard]] inline bool is_like(gfx::Color a, gfx::Color b) {
    const auto near = [](int x, int y) { return std::abs(x - y) <= 8; };
    return near(a.alpha, b.alpha) &&
           (b.alpha == 0 || (near(a.red, b.red) && near(a.green, b.green) && near(a.blue, b.blue)));
}

inline void magick(const std::string& arguments) {
    // NOLINTNEXTLINE(bugprone-command-processor): the tests' own words, which need a shell's quoting.
    if (std::system(("convert " + arguments).c_str()) != 0)
        throw std::runtime_error("convert failed: " + arguments);
}

/// Has ImageMagick write `file`; `recipe` ends in the format. Pictures are kept in, and taken from, the
/// folder that ARCADE_SAMPLE_PICTURES names, so that a run here can supply a system that has no ImageMagick.
inline void draw_sample(const std::string& recipe, const std::filesystem::path& file) {
    const char* shelf = std::getenv("ARCADE_SAMPLE_PICTURES");
    const std::filesystem::path kept =
        shelf != nullptr ? std::filesystem::path(shelf) / std::to_string(std::hash<std::string>{}(recipe))
                         : file;
    if (kept == file || !std::filesystem::exists(kept)) magick(std::format("{}:'{}'", recipe, kept.string()));
    if (kept != file) write_file(file, read_file(kept));
}

/// ImageMagick leaves stray bytes after an animated WebP, whose true length is in its header.
inline void trim_webp(const std::filesystem::path& file) {
    const std::string bytes = read_file(file);
    const auto byte = [&bytes](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
    if (bytes.starts_with("RIFF")) std::filesystem::resize_file(file, 8U + byte(4) + 256U * byte(5));
}

struct SamplePicture {
    std::string name;
    std::string options;  ///< Ends in the format, as ImageMagick's prefix for a file name.
    Quarters quarters = in_colour;
    int orientation = 0;  ///< For a JPEG's EXIF block.

    /// Upright, it is 96 by 64 pixels.
    std::filesystem::path make_in(const std::filesystem::path& folder) const {
        std::string drawing = "-size 48x32";
        for (std::size_t index = 0; index < quarters.size(); ++index) {
            const auto [blue, green, red, alpha] = quarters[index];
            drawing += std::format(" {} 'xc:rgba({},{},{},{})' {}", index % 2 == 0 ? "'('" : "", red, green,
                                   blue, alpha / 255, index % 2 == 1 ? "+append ')'" : "");
        }
        std::filesystem::path file = folder / std::u8string(name.begin(), name.end());
        draw_sample(std::format("{} -append +repage {}", drawing, options), file);
        if (orientation != 0) write_file(file, read_file(file).insert(2, exif_segment()));
        trim_webp(file);
        return file;
    }

    [[nodiscard]] std::string exif_segment() const {
        using namespace std::string_literals;
        return "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
               static_cast<char>(orientation) + "\0\0\0\0\0\0"s;
    }
};

inline void add_sample_pngs(std::vector<SamplePicture>& samples) {
    struct Kind {
        int colour_type;
        std::vector<int> depths;
        Quarters quarters;
    };
    for (const auto& [type, depths, quarters] :
         std::vector<Kind>{{0, {1}, in_black_and_white},
                           {0, {2, 4, 8, 16}, in_grey},
                           {2, {8, 16}, in_colour},
                           {3, {1}, in_black_and_white},
                           {3, {2, 4, 8}, in_colour},
                           {4, {8, 16}, with_clear_corner(in_grey)},
                           {6, {8, 16}, with_clear_corner(in_colour)}}) {
        for (const int depth : depths) {
            for (const char* interlace : {"None", "PNG"}) {
                samples.push_back({std::format("type {} depth {} interlace {}.png", type, depth, interlace),
                                   std::format("-interlace {} -define png:exclude-chunk=bKGD -define "
                                               "png:color-type={} -define png:bit-depth={} png",
                                               interlace, type, depth),
                                   quarters});
            }
        }
    }
    samples.push_back({"clear palette entry.png", "png8", with_clear_corner(in_colour)});
    samples.push_back({"clear colour.png", "png24", with_clear_corner(in_colour)});
    samples.push_back({"clear grey.png",
                       "-define png:color-type=0 -define png:bit-depth=8 png",
                       {gfx::white, in_grey[1], in_grey[2], {}}});
}

[[nodiscard]] inline std::vector<SamplePicture> sample_pictures() {
    std::vector<SamplePicture> samples{
        {"baseline.jpg", "jpg"},
        {"subsampled.jpg", "-sampling-factor 2x2 jpg"},
        {"progressive.jpg", "-interlace JPEG jpg"},
        {"grey.jpg", "-colorspace Gray jpg", in_grey},
        {"cmyk.jpg", "-colorspace CMYK jpg"},
        {"lossy.webp", "-quality 95 webp"},
        {"lossless.webp", "-define webp:lossless=true webp", with_clear_corner(in_colour)},
        {"animated.webp", "'(' +clone -negate ')' -quality 95 webp"},
        {"plain.gif", "gif"},
        {"interlaced and clear.gif", "-interlace GIF gif", with_clear_corner(in_colour)},
        {"animated.gif", "'(' +clone -negate ')' gif"},
        {"true colour.bmp", "-type TrueColor bmp3"},
        {"palette.bmp", "-type Palette -compress None bmp3"},
        {"run length.bmp", "-type Palette -compress RLE bmp3"},
        {"oldest.bmp", "-type TrueColor bmp2"},
        {"clear.bmp", "bmp", with_clear_corner(in_colour)},
        {"CAPITALS.JPG", "jpg"},
        {"really a png.jpg", "png"},
        {"no extension", "jpg"},
        {"我的 猫.png", "png"},
    };
    // How a camera stores the picture for each orientation.
    int orientation = 1;
    for (const char* stored :
         {"", "-flop", "-rotate 180", "-flip", "-transpose", "-rotate 270", "-transverse", "-rotate 90"}) {
        samples.push_back({std::format("orientation {}.jpg", orientation), std::format("{} jpg", stored),
                           in_colour, orientation});
        ++orientation;
    }
    add_sample_pngs(samples);
    return samples;
}

}  // namespace arcade::testing
