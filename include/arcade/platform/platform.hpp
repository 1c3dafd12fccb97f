#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arcade/core/device.hpp"
#include "arcade/core/host.hpp"
#include "arcade/gfx/bitmap.hpp"
#include "arcade/gfx/canvas.hpp"
#include "arcade/sound/cue.hpp"

/// The only layer that includes SDL.
namespace arcade::platform {

/// The window's place on the desktop, in window coordinates.
using Placement = gfx::PixelRect;

struct WindowOptions {
    bool headless = false;  ///< No display and no sound device, for scripts.
    bool fullscreen = false;
    bool maximised = false;
    std::optional<gfx::PixelSize> size;
    std::optional<Placement> last_placement;  ///< Used if no size is given and it is still on a display.
};

/// The window, its renderer, the speakers and the input devices.
class Platform {
public:
    /// Throws `std::runtime_error` with the cause if there is no display. No sound device is no error.
    explicit Platform(const WindowOptions& options);
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

    /// What the devices have done since the last call.
    [[nodiscard]] std::span<const DeviceEvent> poll();
    /// Sleeps until there is something to poll.
    void wait();
    [[nodiscard]] bool close_requested() const;

    [[nodiscard]] Viewport viewport() const;
    /// Where the window last was while neither maximised nor full screen.
    [[nodiscard]] Placement placement() const;
    /// Whether it is, or was before it went full screen or was minimised.
    [[nodiscard]] bool is_maximised() const;
    /// The shortest time between frames that the display can use.
    [[nodiscard]] std::chrono::nanoseconds frame_period() const;

    [[nodiscard]] gfx::TextMetrics& text_metrics();
    [[nodiscard]] bool has_glyph(char32_t character);

    void apply(const Wishes& wishes);
    void play(std::span<const sound::Cue> cues);

    /// Shows `list`. A frame like the last one is skipped, unless `steady`.
    void present(const gfx::DrawList& list, bool steady);
    /// Draws `list` in the window, and returns the pixels.
    [[nodiscard]] gfx::Bitmap screenshot(const gfx::DrawList& list);
    /// Draws `list` out of sight.
    [[nodiscard]] gfx::Bitmap paint(const gfx::DrawList& list, gfx::PixelSize size);

    /// Resizes the window as a player would by dragging its edge.
    void resize(gfx::PixelSize size);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Throws `std::runtime_error` with the cause, and then leaves no part of a picture. Any thread may call it.
void save_png(const gfx::Bitmap& picture, const std::filesystem::path& file);

/// What the player's keyboard layout has on `key`.
[[nodiscard]] std::string key_name(Key key);

/// The system's languages in order of preference, as `zh_TW` or `en`.
[[nodiscard]] std::vector<std::string> preferred_locales();

/// The player's own folder for this program's data, if the system has one to give.
[[nodiscard]] std::optional<std::filesystem::path> preference_folder();

}  // namespace arcade::platform
