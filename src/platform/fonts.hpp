#pragma once

#include <array>
#include <unordered_map>

#include <SDL_ttf.h>

#include "arcade/gfx/canvas.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform {

/// The embedded fonts. Each character is set in the first that has it, or else as a placeholder.
class Fonts final : public gfx::TextMetrics {
public:
    static constexpr char32_t placeholder = U'□';

    [[nodiscard]] int width(std::string_view text, int size) override;
    [[nodiscard]] gfx::Bitmap rasterise(const gfx::TextSource& line, gfx::PixelSize size);
    [[nodiscard]] bool has_glyph(char32_t character) { return face_for(character) != nullptr; }

    /// Whether that changed anything.
    bool use_traditional_glyphs(bool traditional);
    /// On the web, a whole font follows the part of it that the menus need. Returns whether one has come.
    bool take_new_fonts();

private:
    struct Library {
        Library();
        ~Library() { TTF_Quit(); }
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
    };

    struct Face {
        std::string_view name;
        Owned<TTF_Font, TTF_CloseFont> font;  // Opened at first need.
        int size = 0;
        const assets::File* file = &assets::get("fonts/", name);
        const char* opened_bytes = nullptr;

        TTF_Font* at_size(int pixels);
    };

    struct Run {
        Face* face;
        std::string text;
    };

    Face* face_for(char32_t character);
    std::vector<Run> split(std::string_view text);
    void paint(const gfx::TextSource& line, gfx::Color color, int outline, SDL_Surface& target);

    Library library_;
    std::array<Face, 4> faces_{{{"display"}, {"european"}, {"traditional"}, {"simplified"}}};
    bool traditional_ = false;
    std::unordered_map<std::uint64_t, int> widths_;
};

}  // namespace arcade::platform
