#include <format>

#include <SDL_image.h>

#include "platform/sdl.hpp"
#include "platform/svg.hpp"
#include "support/catch.hpp"

namespace arcade::platform {
namespace {

/// By SDL_image, which shares no code with ours.
gfx::Bitmap reference_picture(const gfx::ArtSource& art, gfx::PixelSize size) {
    // Its reader looks for "yMid" with a small y, and without it aligns to the top.
    constexpr std::array aspect_rules{"none", "xMidYMid yMid meet", "xMidYMid yMid slice"};
    std::string svg(art.svg->bytes);
    svg.insert(svg.find('>', svg.find("<svg")),
               std::format(R"( width="{}" height="{}" preserveAspectRatio="{}")", size.width, size.height,
                           aspect_rules.at(static_cast<std::size_t>(art.fit))));
    const Surface drawn(required(IMG_LoadTyped_RW(reader_of(svg), SDL_TRUE, "SVG"), art.svg->name));
    gfx::Bitmap bitmap(size);
    SDL_ConvertPixels(size.width, size.height, drawn->format->format, drawn->pixels, drawn->pitch,
                      SDL_PIXELFORMAT_BGRA32, bitmap.pixels().data(), pitch_of(bitmap));
    return bitmap;
}

/// Its channels, as they would show.
std::array<int, 4> levels_of(gfx::Color pixel) {
    return {pixel.red * pixel.alpha / 255, pixel.green * pixel.alpha / 255, pixel.blue * pixel.alpha / 255,
            pixel.alpha};
}

int distance(gfx::Color a, gfx::Color b) {
    if (a == b) return 0;
    const std::array first = levels_of(a);
    const std::array second = levels_of(b);
    int most = 0;
    for (std::size_t channel = 0; channel < first.size(); ++channel)
        most = std::max(most, std::abs(first[channel] - second[channel]));
    return most;
}

/// Levels out of 255.
constexpr int plain_difference = 32;

/// Whether no mix of the pixels around that place in `other` comes near `pixel`. The reference puts slanted
/// edges and gradients up to a pixel from where they belong.
bool is_stray(gfx::Color pixel, const gfx::Bitmap& other, int x, int y) {
    const std::array own = levels_of(pixel);
    for (std::size_t channel = 0; channel < own.size(); ++channel) {
        int least = 255;
        int most = 0;
        for (int row = std::max(y - 1, 0); row < std::min(y + 2, other.size().height); ++row) {
            for (int column = std::max(x - 1, 0); column < std::min(x + 2, other.size().width); ++column) {
                const int level = levels_of(other.at(column, row))[channel];
                least = std::min(least, level);
                most = std::max(most, level);
            }
        }
        if (own[channel] < least - plain_difference || own[channel] > most + plain_difference) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("Every picture looks as another rasteriser paints it") {
    const auto [fit, size] = GENERATE(std::pair{gfx::Fit::stretch, gfx::PixelSize{200, 150}},
                                      std::pair{gfx::Fit::cover, gfx::PixelSize{420, 340}});
    for (const assets::File& file : assets::under("art/")) {
        const gfx::Bitmap ours = rasterise({&file, fit}, size);
        const gfx::Bitmap theirs = reference_picture({&file, fit}, size);
        double total = 0;
        double strays = 0;
        const gfx::Color* own = ours.pixels().data();
        const gfx::Color* other = theirs.pixels().data();
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x, ++own, ++other) {
                const int apart = distance(*own, *other);
                total += apart;
                if (apart > plain_difference &&
                    (is_stray(*own, theirs, x, y) || is_stray(*other, ours, x, y)))
                    ++strays;
            }
        }
        INFO(file.name << " at " << size.width << 'x' << size.height);
        CHECK(total / (size.width * size.height) < 5);
        CHECK(strays / (size.width * size.height) < 0.002);
    }
}

}  // namespace arcade::platform
