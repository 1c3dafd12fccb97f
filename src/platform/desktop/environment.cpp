#include "arcade/platform/environment.hpp"

#include <csignal>
#include <thread>
#include <utility>

#include "platform/sdl.hpp"

namespace arcade::platform {
namespace {

/// SDL makes a request to close of SIGTERM, but a logout sends SIGHUP. Under `nohup` that stays ignored.
void close_on_hang_up() {
#ifdef SIGHUP
    if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
#endif
}

}  // namespace

void run_in_real_time(std::unique_ptr<Program> program) {
    close_on_hang_up();
    using Clock = std::chrono::steady_clock;
    Platform& platform = program->platform();
    auto last_frame = Clock::now();
    auto due = last_frame;
    for (program->frame({}); program->is_running();) {
        // Counting from when a frame was due keeps the rate exact; a late one is not made up for.
        due = std::max(due + platform.frame_period(), Clock::now());
        std::this_thread::sleep_until(due);
        if (!program->needs_frames()) {
            platform.wait();
            due = Clock::now();
            last_frame = due - platform.frame_period();
        }
        program->frame(due - std::exchange(last_frame, due));
    }
    program->close();
}

bool can_quit() {
    return true;
}

bool has_file_picker() {
    return false;
}

void open_file_picker(const std::string& /*media_types*/) {}

std::filesystem::path hand_over(const std::filesystem::path& file) {
    return file;
}

void copy_challenge(const std::string& code) {
    SDL_SetClipboardText(code.c_str());
}

bool sdl_sets_fullscreen() {
    return true;
}

bool presents_at_once() {
    return true;
}

void apply_beyond_sdl(const Wishes& /*wishes*/, float /*density*/) {}

bool late_font_has_glyph(char32_t /*character*/) {
    return false;
}

int audio_buffer_frames() {
    return 512;
}

}  // namespace arcade::platform
