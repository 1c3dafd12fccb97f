#pragma once

#include "app/real_machine.hpp"
#include "arcade/core/fixed_step.hpp"
#include "arcade/platform/platform.hpp"
#include "arcade/shell/shell.hpp"

namespace arcade::app {

/// Joins the platform, the store and the shell. Whoever owns the clock calls `frame`: the desktop's loop,
/// or a script.
class Application {
public:
    Application(const CommandLine& line, game::Catalog catalog);

    /// The whole of one frame: events, the ticks that `elapsed` is worth, sound and picture.
    void frame(std::chrono::nanoseconds elapsed);

    /// The parts of a frame, for scripts.
    void take_events();
    void tick();

    [[nodiscard]] bool is_running() const { return !platform_.close_requested() && !shell_.quit_requested(); }
    /// Keeps what should be kept of the run and the window.
    void close();

    [[nodiscard]] platform::Platform& platform() { return platform_; }
    [[nodiscard]] RealMachine& machine() { return machine_; }
    [[nodiscard]] shell::Shell& shell() { return shell_; }

private:
    bool keeps_placement_;
    store::Store store_;
    RealMachine machine_;
    shell::Shell shell_;  // Before the window, so that a wrong flag is refused with or without a display.
    platform::Platform platform_;
    FixedStep clock_;
};

/// Runs frames at the display's pace until the player quits, and sleeps while nothing moves.
void run_in_real_time(Application& application);

/// The folder that `--data-dir` names, or else the player's own.
[[nodiscard]] std::optional<std::filesystem::path> data_folder(const CommandLine& line);

}  // namespace arcade::app
