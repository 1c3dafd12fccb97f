#include <sstream>

#include "arcade/platform/environment.hpp"
#include "arcade/platform/virtual_devices.hpp"
#include "platform/sdl.hpp"
#include "platform/web/bridge.hpp"

using arcade::platform::VirtualDevices;

namespace {

/// It outlives `main`.
std::unique_ptr<arcade::platform::Program> running;

}  // namespace

void arcade::platform::run_in_real_time(std::unique_ptr<Program> program) {
    running = std::move(program);
}

bool game_frame(double elapsed_ms) {
    const std::chrono::duration<double, std::milli> elapsed(elapsed_ms);
    running->frame(std::chrono::round<std::chrono::nanoseconds>(elapsed));
    // A browser sends no event for a pad's buttons.
    return running->needs_frames() || SDL_NumJoysticks() > 0;
}

void game_take_events() {
    running->take_events();
}

void game_set_visible(bool visible) {
    VirtualDevices::focus(visible);
    running->take_events();
    running->finish_jobs();
}

void game_follow_out_of_fullscreen() {
    running->follow_out_of_fullscreen();
}

void game_tilt(float x) {
    VirtualDevices::tilt(x);
}

void game_type(const char* text, bool composing) {
    VirtualDevices::text(text, composing);
}

void game_erase() {
    VirtualDevices devices;
    for (const bool down : {true, false}) devices.key("Backspace", down);
}

void game_drop(const char* paths) {
    std::vector<std::string> files;
    std::istringstream lines(paths);
    for (std::string line; std::getline(lines, line);) files.push_back(line);
    VirtualDevices::drop(files);
}

const char* game_state() {
    static std::string state;
    state = running->state();
    return state.c_str();
}
