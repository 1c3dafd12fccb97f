#include "platform/fonts.hpp"

#include <utility>

#include <utf8.h>

#include "arcade/core/random.hpp"

namespace arcade::platform {
namespace {

constexpr std::size_t most_remembered_widths = 4096;
constexpr std::size_t most_cuts_of_a_face = 12;

/// Half the height of a capital, and of a Chinese character, as a share of the size.
constexpr float middle_above_baseline = 0.365F;

int run_width(TTF_Font* font, const std::string& text) {
    int width = 0;
    TTF_SizeUTF8(font, text.c_str(), &width, nullptr);
    return width;
}

}  // namespace

Fonts::Library::Library() {
    if (TTF_Init() != 0) fail("start the font library");
}

TTF_Font* Fonts::Face::at_size(int size, int outline) {
    auto cut = std::ranges::find_if(
        cuts, [&](const Cut& one) { return one.size == size && one.outline == outline; });
    if (cut == cuts.end()) {
        if (cuts.size() < most_cuts_of_a_face) {
            TTF_Font* font = required(TTF_OpenFontRW(reader_of(file->bytes), SDL_TRUE, size), name);
            if (cuts.empty()) opened_bytes = file->bytes.data();
            cuts.emplace_back().font.reset(font);
            TTF_SetFontHinting(font, TTF_HINTING_NONE);
        }
        cut = std::prev(cuts.end());
        cut->size = size;
        cut->outline = outline;
        TTF_SetFontSize(cut->font.get(), size);
        TTF_SetFontOutline(cut->font.get(), outline);
    }
    std::rotate(cuts.begin(), cut, std::next(cut));
    return cuts.front().font.get();
}

bool Fonts::Face::has_glyph(char32_t character) {
    return TTF_GlyphIsProvided32(cuts.empty() ? at_size(1) : cuts.front().font.get(), character) != 0;
}

int Fonts::width(std::string_view text, int size) {
    if (widths_.size() > most_remembered_widths) widths_.clear();
    const std::uint64_t key =
        scrambled(std::hash<std::string_view>{}(text)) + static_cast<std::uint64_t>(size);
    const auto [known, is_new] = widths_.try_emplace(key, 0);
    if (is_new) {
        for (const Run& run : split(text)) known->second += run_width(run.face->at_size(size), run.text);
    }
    return known->second;
}

gfx::Bitmap Fonts::rasterise(const gfx::TextSource& line, gfx::PixelSize size) {
    gfx::Bitmap bitmap(size);
    // Clear pixels start in the colour of the edge, or blending onto them would darken it.
    std::ranges::fill(bitmap.pixels(), (line.outline > 0 ? line.outline_color : line.color).with_alpha(0));
    const Surface target = surface_over(bitmap);
    if (line.outline > 0) paint(line, line.outline_color, line.outline, *target);
    paint(line, line.color, 0, *target);
    return bitmap;
}

bool Fonts::use_traditional_glyphs(bool traditional) {
    return std::exchange(traditional_, traditional) != traditional;
}

bool Fonts::take_new_fonts() {
    bool any = false;
    for (Face& face : faces_) {
        if (face.cuts.empty() || face.opened_bytes == face.file->bytes.data()) continue;
        face.cuts.clear();
        widths_.clear();
        any = true;
    }
    return any;
}

Fonts::Face* Fonts::face_for(char32_t character) {
    for (Face& face : faces_) {
        if (face.name == "traditional" && !traditional_) continue;
        if (face.has_glyph(character)) return &face;
    }
    return nullptr;
}

std::vector<Fonts::Run> Fonts::split(std::string_view text) {
    std::vector<Run> runs;
    for (char32_t character : utf8::utf8to32(utf8::replace_invalid(std::string(text)))) {
        if (!has_glyph(character)) character = placeholder;
        Face* face = face_for(character);
        if (runs.empty() || runs.back().face != face) runs.push_back({face});
        utf8::append(character, std::back_inserter(runs.back().text));
    }
    return runs;
}

void Fonts::paint(const gfx::TextSource& line, gfx::Color color, int outline, SDL_Surface& target) {
    const auto baseline = static_cast<int>(std::lround(
        static_cast<float>(target.h) / 2 + middle_above_baseline * static_cast<float>(line.size)));
    int pen = (target.w - width(line.text, line.size)) / 2;
    for (const Run& run : split(line.text)) {
        TTF_Font* font = run.face->at_size(line.size);
        SDL_Rect place{pen - outline, baseline - TTF_FontAscent(font) - outline, 0, 0};
        pen += run_width(font, run.text);
        // Null for a run with no width, such as a lone combining mark.
        const Surface ink(TTF_RenderUTF8_Blended(run.face->at_size(line.size, outline), run.text.c_str(),
                                                 {color.red, color.green, color.blue, color.alpha}));
        if (ink) SDL_BlitSurface(ink.get(), nullptr, &target, &place);
    }
}

}  // namespace arcade::platform
