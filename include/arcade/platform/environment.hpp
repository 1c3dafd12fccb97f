#pragma once

#include "arcade/platform/platform.hpp"

// What differs between a desktop and a browser. Each has its own definitions, in desktop/ and web/.
namespace arcade::platform {

/// The application, as whoever owns the clock sees it.
class Program {
public:
    virtual ~Program() = default;

    /// The whole of one frame: events, the ticks that `elapsed` is worth, sound and picture.
    virtual void frame(std::chrono::nanoseconds elapsed) = 0;
    /// Answers the devices between frames.
    virtual void take_events() = 0;
    /// Whether a frame could change anything before the next event.
    [[nodiscard]] virtual bool needs_frames() const = 0;
    /// Waits for all loading and saving.
    virtual void finish_jobs() = 0;
    /// The player has left the full screen by means that are not the game's.
    virtual void follow_out_of_fullscreen() = 0;

    [[nodiscard]] virtual bool is_running() const = 0;
    /// Keeps what should be kept of the run and the window.
    virtual void close() = 0;

    /// The script interface's `state`.
    [[nodiscard]] virtual std::string state() = 0;
    [[nodiscard]] virtual Platform& platform() = 0;
};

/// Runs frames at the display's pace, and rests while nothing moves. On a desktop it returns when the player
/// quits; in a browser it returns at once, and the page calls for the frames.
void run_in_real_time(std::unique_ptr<Program> program);

[[nodiscard]] bool can_quit();

[[nodiscard]] bool has_file_picker();
/// Only if there is one. What the player picks arrives as a drop.
void open_file_picker(const std::string& media_types);

/// Puts a file that was just written within the player's reach, and returns the name to tell them.
[[nodiscard]] std::filesystem::path hand_over(const std::filesystem::path& file);

/// Puts it on the clipboard; in a browser, as a link to the page.
void copy_challenge(const std::string& code);

/// In a browser SDL would take only the canvas to the full screen, and then not notice the device turning.
[[nodiscard]] bool sdl_sets_fullscreen();

/// A browser shows nothing until the page's turn ends, so progress that is drawn within a frame is never
/// seen.
[[nodiscard]] bool presents_at_once();

/// Grants those wishes that SDL cannot grant here.
void apply_beyond_sdl(const Wishes& wishes, float density);

/// Whether a font that is downloaded after the menu has the character.
[[nodiscard]] bool late_font_has_glyph(char32_t character);

/// How many frames of sound are mixed at a time.
[[nodiscard]] int audio_buffer_frames();

}  // namespace arcade::platform
