#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "arcade/core/device.hpp"
#include "arcade/game/services.hpp"
#include "arcade/gfx/bitmap.hpp"
#include "arcade/gfx/canvas.hpp"
#include "arcade/gfx/picture_codec.hpp"

namespace arcade::shell {

/// What the shell must ask of the machine, rather than wish. Only `now` and `pictures` are used before the
/// window opens.
class Machine : public game::Files {
public:
    [[nodiscard]] virtual std::chrono::sys_seconds now() const = 0;
    /// In UTC.
    [[nodiscard]] std::chrono::sys_days today() const { return std::chrono::floor<std::chrono::days>(now()); }
    [[nodiscard]] virtual gfx::TextMetrics& text_metrics() = 0;
    /// Whether the fonts can show `character`.
    [[nodiscard]] virtual bool has_glyph(char32_t character) const = 0;

    /// What the player's keyboard layout has on `key`.
    [[nodiscard]] virtual std::string key_name(Key key) const = 0;

    /// Draws `list` out of sight.
    [[nodiscard]] virtual gfx::Bitmap paint(const gfx::DrawList& list, gfx::PixelSize size) = 0;
    /// Saves a PNG where the player will find it, under a name that begins with `stem`, and returns its path.
    /// Any thread may call it. It throws `std::runtime_error` with the cause.
    virtual std::filesystem::path save_picture(gfx::Bitmap picture, const std::string& stem) const = 0;
    /// The same for a sent run.
    virtual std::filesystem::path save_run(std::string_view bytes, const std::string& stem) const = 0;
    /// The sent runs that lie where such files are saved and downloaded, latest first.
    [[nodiscard]] virtual std::vector<std::filesystem::path> run_files() const = 0;
    /// Puts a challenge on the clipboard: as a link on the web, and elsewhere as its code.
    virtual void copy_challenge(const std::string& code) = 0;

    /// A web page cannot.
    [[nodiscard]] virtual bool can_quit() const { return true; }
};

}  // namespace arcade::shell
