#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

struct Credit {
    std::string_view role;  // A phrase.
    std::string_view work;
    std::string_view licence;
};

constexpr auto credits = std::to_array<Credit>({
    {"credits.games", "Arcade Five " ARCADE_VERSION, "MIT"},
    {"credits.libraries", "SDL2, SDL2_mixer, SDL2_ttf", "zlib"},
    {{}, "AGG, pixman", "BSD, MIT"},
    {{}, "FreeType, pugixml", "FTL, MIT"},
    {{}, "libjpeg-turbo, libwebp", "IJG, BSD"},
    {{}, "libpng, giflib, zlib", "libpng, MIT, zlib"},
    {{}, "libexif", "LGPL 2.1"},
    {{}, "nlohmann/json, stb", "MIT"},
    {{}, "SQLite", "Public domain"},
    {{}, "CLI11, cereal, xxHash", "BSD"},
    {{}, "UTF8-CPP, fast_float", "Boost 1.0, MIT"},
    {"credits.fonts", "Dosis, Lato", "SIL OFL 1.1"},
    {{}, "Noto Sans CJK", "SIL OFL 1.1"},
    {"credits.instruments", "FluidR3 GM, Frank Wen", "MIT"},
});

class CreditsScreen final : public Screen {
public:
    explicit CreditsScreen(ScreenBasics basics) : Screen(basics, "back") {}

    std::string_view name() const override { return "credits"; }

    void compose(ui::Page page, float /*blend*/) override {
        draw_night(page);
        ease_in(page);
        Box room = ui::dialog(page, {600, 620});
        ui::header(page, ui::cut_top(room, ui::header_height, 14), phrase("credits.title"),
                   [this] { back(); });
        if (room.height > 500)
            page.canvas.picture("shell/logo", ui::fitted({640, 200}, ui::cut_top(room, 100)));
        ui::well(page, room);
        const ui::Grid rows{.box = room.grown({-14, -8}), .rows = credits.size(), .spacing = 0};
        for (std::size_t index = 0; index < credits.size(); ++index)
            draw_credit(page, rows[index], credits.at(index));
    }

private:
    void draw_credit(const ui::Page& page, Box row, const Credit& credit) const {
        const float width = row.width;
        const auto write = [&](std::string_view words, float share, gfx::Color color) {
            ui::line(page.canvas, ui::cut_left(row, width * share - 8, 8), words,
                     {.size = std::min(17.F, row.height * 0.64F), .color = color, .align = gfx::Align::left});
        };
        write(credit.role.empty() ? "" : phrase(credit.role), 0.24F, page.accent);
        write(credit.work, 0.52F, ui::palette::text);
        write(credit.licence, 0.24F, ui::palette::quiet_text);
    }
};

}  // namespace

ScreenPointer make_credits(ScreenBasics basics) {
    return std::make_unique<CreditsScreen>(basics);
}

}  // namespace arcade::shell
