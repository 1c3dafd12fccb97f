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
        /// SDL_ttf forgets a font's glyphs whenever its size or outline changes, so each pair has its own.
        struct Cut {
            int size = 0;
            int outline = 0;
            Owned<TTF_Font, TTF_CloseFont> font;
        };

        std::string_view name;
        std::vector<Cut> cuts;  // Opened at first need. The one used last is first.
        const assets::File* file = &assets::get("fonts/", name);
        const char* opened_bytes = nullptr;

        /// Valid until the next call.
        TTF_Font* at_size(int size, int outline = 0);
        bool has_glyph(char32_t character);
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
