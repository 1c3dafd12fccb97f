#pragma once

#include <map>

#include "arcade/platform/pictures.hpp"
#include "arcade/shell/machine.hpp"
#include "platform/fonts.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {

/// Shared, so that each string is measured once.
[[nodiscard]] platform::Fonts& real_fonts();

/// A machine with the real fonts and pictures, a clock that tests set, and no window.
class Bench final : public shell::Machine {
public:
    std::chrono::sys_seconds now() const override { return clock; }
    const gfx::PictureCodec& pictures() const override { return platform::picture_codec(); }
    gfx::TextMetrics& text_metrics() override { return real_fonts(); }
    bool has_glyph(char32_t character) const override { return real_fonts().has_glyph(character); }
    std::string key_name(Key key) const override {
        if (const auto moved = layout.find(key); moved != layout.end()) return moved->second;
        return SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
    }

    gfx::Bitmap paint(const gfx::DrawList& list, gfx::PixelSize size) override {
        painted = list;
        return gfx::Bitmap(size);
    }
    std::filesystem::path save_picture(gfx::Bitmap /*picture*/, const std::string& stem) const override {
        return stem + ".png";
    }
    std::filesystem::path save_run(std::string_view bytes, const std::string& stem) const override {
        write_file(folder / (stem + ".arcade5"), bytes);
        return folder / (stem + ".arcade5");
    }
    std::vector<std::filesystem::path> run_files() const override { return files; }
    void copy_challenge(const std::string& code) override { clipboard = code; }

    ScratchFolder folder;
    std::vector<std::filesystem::path> files;
    std::string clipboard;
    std::chrono::sys_seconds clock =
        std::chrono::sys_days(std::chrono::year(2027) / 1 / 30) + std::chrono::hours(12);
    std::map<Key, std::string> layout;  ///< Where it is not the American one.
    gfx::DrawList painted;
};

}  // namespace arcade::testing
