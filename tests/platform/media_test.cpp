#include "platform/audio.hpp"
#include "platform/fonts.hpp"
#include "platform/svg.hpp"
#include "support/catch.hpp"

namespace arcade::platform {
namespace {

bool shows_something(const gfx::Bitmap& bitmap) {
    return std::ranges::any_of(bitmap.pixels(), [](gfx::Color pixel) { return pixel.alpha > 8; });
}

gfx::Bitmap set_in_type(Fonts& fonts, const std::string& text) {
    return fonts.rasterise({.text = text, .size = 24, .color = gfx::white}, {64, 40});
}

}  // namespace

TEST_CASE("Every picture rasterises to something visible") {
    REQUIRE_FALSE(assets::under("art/").empty());
    for (const assets::File& file : assets::under("art/")) {
        INFO(file.name);
        CHECK(shows_something(rasterise({&file}, {64, 64})));
    }
}

TEST_CASE("Art that is cropped or letterboxed keeps its centre in the centre") {
    const assets::File dot{"dot",
                           R"(<svg viewBox="0 0 10 10"><circle cx="5" cy="5" r="1" fill="#ffffff"/></svg>)"};
    for (const gfx::Fit fit : {gfx::Fit::stretch, gfx::Fit::contain, gfx::Fit::cover}) {
        for (const gfx::PixelSize size : {gfx::PixelSize{120, 40}, {40, 120}})
            CHECK(rasterise({&dot, fit}, size).at(size.width / 2, size.height / 2) == gfx::white);
    }
}

TEST_CASE("Latin, Greek, Cyrillic, kana and Chinese are drawn") {
    Fonts fonts;
    fonts.use_traditional_glyphs(GENERATE(false, true));
    for (const char32_t character : std::u32string_view(U"Az9éßŁơệșΩλάЖяїґあんカー汉漢鬱龘，"))
        CHECK(fonts.has_glyph(character));
    for (const char* text : {"A", "Ω", "Ж", "あ", "汉"}) {
        CHECK(shows_something(set_in_type(fonts, text)));
        CHECK_FALSE(std::ranges::equal(set_in_type(fonts, text).pixels(), set_in_type(fonts, "□").pixels()));
    }
}

TEST_CASE("Any other text is drawn as a placeholder") {
    Fonts fonts;
    const gfx::Bitmap placeholder = set_in_type(fonts, "□");
    CHECK(shows_something(placeholder));
    for (const char* text : {"한", "ع", "ก", "😀", "\xff"})
        CHECK(std::ranges::equal(set_in_type(fonts, text).pixels(), placeholder.pixels()));
}

TEST_CASE("Every sound and track decodes") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const Audio audio;
    for (const assets::File& file : assets::under("audio/effects/")) {
        INFO(file.name);
        const Owned<Mix_Chunk, Mix_FreeChunk> chunk(Mix_LoadWAV_RW(reader_of(file.bytes), SDL_TRUE));
        CHECK((chunk && chunk->alen > 0));
    }
    for (const assets::File& file : assets::under("audio/music/")) {
        INFO(file.name);
        const Owned<Mix_Music, Mix_FreeMusic> music(Mix_LoadMUS_RW(reader_of(file.bytes), SDL_TRUE));
        CHECK((music && Mix_MusicDuration(music.get()) >= 45));
    }
}

}  // namespace arcade::platform
