#include "platform/art/brush.hpp"

#include <bit>
#include <cstring>

namespace arcade::platform::art {
namespace {

// The compiler makes these SSE2, NEON or WebAssembly's SIMD.
using Four [[gnu::vector_size(16)]] = std::uint32_t;
using FourInts [[gnu::vector_size(16)]] = std::int32_t;
using FourFloats [[gnu::vector_size(16)]] = float;
using Halves [[gnu::vector_size(16)]] = std::uint16_t;

constexpr std::size_t lanes = 4;
constexpr int last_shade = 255;
constexpr unsigned alpha_shift = 24;

Four four_of(std::uint32_t value) {
    return Four{} + value;
}

Four four_at(const gfx::Color* pixels) {
    Four four;
    std::memcpy(&four, pixels, sizeof four);
    return four;
}

/// Every channel of each pixel times that pixel's share, out of 255 and rounded.
Four scaled(Four pixels, Four shares) {
    const auto factors = std::bit_cast<Halves>(shares | shares << 16U);
    const auto times = [factors](Halves channels) {
        const Halves product = channels * factors + 128;
        return (product + (product >> 8U)) >> 8U;
    };
    const auto pairs = std::bit_cast<Halves>(pixels);
    return std::bit_cast<Four>(times(pairs & 255U) | times(pairs >> 8U) << 8U);
}

Four over(Four top, Four bottom) {
    return top + scaled(bottom, ~top >> alpha_shift);
}

/// Replaces the pixels with `change(them, how far along they are)`, four at a time.
[[gnu::always_inline]] inline void change_by_fours(std::span<gfx::Color> run, auto change) {
    std::size_t at = 0;
    for (; at + lanes <= run.size(); at += lanes) {
        const Four pixels = change(four_at(&run[at]), at);
        std::memcpy(static_cast<void*>(&run[at]), &pixels, sizeof pixels);
    }
    for (; at < run.size(); ++at)
        run[at] = std::bit_cast<gfx::Color>(change(four_of(std::bit_cast<std::uint32_t>(run[at])), at)[0]);
}

/// Lays `ink(how far along)` over the pixels.
[[gnu::always_inline]] inline void lay(std::span<gfx::Color> run, std::uint8_t cover, bool hides, auto ink) {
    if (cover != 255) {
        change_by_fours(run,
                        [=](Four old, std::size_t at) { return over(scaled(ink(at), four_of(cover)), old); });
    } else if (hides) {
        change_by_fours(run, [=](Four /*old*/, std::size_t at) { return ink(at); });
    } else {
        change_by_fours(run, [=](Four old, std::size_t at) { return over(ink(at), old); });
    }
}

void lay_flat(std::span<gfx::Color> run, std::uint8_t cover, std::uint32_t shade) {
    const Four ink = scaled(four_of(shade), four_of(cover));
    lay(run, 255, ink[0] >> alpha_shift == 255, [ink](std::size_t /*at*/) { return ink; });
}

std::uint32_t shade_of(gfx::Color color, float opacity) {
    const std::uint8_t alpha = gfx::to_byte(opacity * static_cast<float>(color.alpha) / 255);
    return scaled(four_of(std::bit_cast<std::uint32_t>(color.with_alpha(1))), four_of(alpha))[0];
}

gfx::Color color_at(std::span<const Stop> stops, float offset) {
    const auto after = std::ranges::upper_bound(stops, offset, {}, &Stop::offset);
    if (after == stops.begin()) return after->color;
    const Stop& before = after[-1];
    if (after == stops.end()) return before.color;
    return blended(before.color, after->color, (offset - before.offset) / (after->offset - before.offset));
}

FourInts nearest_shades(FourFloats places) {
    constexpr FourFloats first{};
    constexpr FourFloats last = first + last_shade;
    places = places > first ? places : first;
    return __builtin_convertvector((places < last ? places : last) + 0.5F, FourInts);
}

Vec2 in_shades(double x, double y) {
    return {static_cast<float>(x * last_shade), static_cast<float>(y * last_shade)};
}

gfx::Color straightened(gfx::Color pixel) {
    if (pixel.alpha == 0) return {};
    const auto channel = [alpha = pixel.alpha](int value) {
        return static_cast<std::uint8_t>((value * 255 + alpha / 2) / alpha);
    };
    return {channel(pixel.blue), channel(pixel.green), channel(pixel.red), pixel.alpha};
}

}  // namespace

Brush::Brush(const Ink& ink, const agg::trans_affine& placing) {
    if (ink.gradient) {
        shades_.resize(last_shade + 1);
        for (std::size_t index = 0; index < shades_.size(); ++index)
            shades_[index] =
                shade_of(color_at(ink.gradient->stops, static_cast<float>(index) / last_shade), ink.opacity);
        const agg::trans_affine back = ~(ink.gradient->placing * placing);
        is_radial_ = ink.gradient->is_radial;
        across_ = in_shades(back.sx, back.shy);
        down_ = in_shades(back.shx, back.sy);
        origin_ = in_shades(back.tx, back.ty) + (across_ + down_) / 2;
    } else {
        shades_ = {shade_of(ink.color, ink.opacity)};
    }
    is_opaque_ = std::ranges::min(shades_) >> alpha_shift == 255;
}

void Brush::paint(std::span<gfx::Color> run, int x, int y, std::uint8_t cover) const {
    if (shades_.size() > 1) return paint_gradient(run, x, y, cover);
    lay_flat(run, cover, shades_.front());
}

void Brush::paint_gradient(std::span<gfx::Color> run, int x, int y, std::uint8_t cover) const {
    const auto shades_at = [shades = shades_.data()](FourFloats places) {
        const FourInts index = nearest_shades(places);
        return Four{shades[index[0]], shades[index[1]], shades[index[2]], shades[index[3]]};
    };
    const auto columns = [x](std::size_t at) {
        return __builtin_convertvector(FourInts{0, 1, 2, 3} + (x + static_cast<int>(at)), FourFloats);
    };
    const Vec2 row = origin_ + down_ * static_cast<float>(y);
    const Vec2 step = across_;
    if (is_radial_) {
        lay(run, cover, is_opaque_, [=](std::size_t at) {
            const FourFloats right = row.x + step.x * columns(at);
            const FourFloats below = row.y + step.y * columns(at);
            const FourFloats square = right * right + below * below;
            return shades_at(FourFloats{std::sqrt(square[0]), std::sqrt(square[1]), std::sqrt(square[2]),
                                        std::sqrt(square[3])});
        });
    } else if (step.x == 0) {
        lay_flat(run, cover, shades_at(FourFloats{row.x})[0]);
    } else {
        lay(run, cover, is_opaque_, [=](std::size_t at) { return shades_at(row.x + step.x * columns(at)); });
    }
}

bool is_opaque(std::span<const gfx::Color> pixels) {
    constexpr std::size_t group = 64;
    for (; pixels.size() >= group; pixels = pixels.subspan(group)) {
        Four common = ~Four{};
        for (std::size_t at = 0; at < group; at += lanes) common &= four_at(&pixels[at]);
        if ((common[0] & common[1] & common[2] & common[3]) >> alpha_shift != 255) return false;
    }
    return std::ranges::all_of(pixels, [](gfx::Color pixel) { return pixel.alpha == 255; });
}

bool is_clear(std::span<const gfx::Color> pixels) {
    Four any{};
    for (; pixels.size() >= lanes; pixels = pixels.subspan(lanes)) any |= four_at(pixels.data());
    return (any[0] | any[1] | any[2] | any[3]) >> alpha_shift == 0 &&
           std::ranges::all_of(pixels, [](gfx::Color pixel) { return pixel.alpha == 0; });
}

void premultiply(std::span<gfx::Color> pixels) {
    change_by_fours(pixels, [](Four four, std::size_t /*at*/) {
        return scaled(four | 255U << alpha_shift, four >> alpha_shift);
    });
}

void straighten(std::span<gfx::Color> pixels) {
    std::ranges::transform(pixels, pixels.begin(), straightened);
}

}  // namespace arcade::platform::art
