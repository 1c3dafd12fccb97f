#pragma once

#include "app/real_machine.hpp"
#include "arcade/core/fixed_step.hpp"
#include "arcade/platform/environment.hpp"
#include "arcade/shell/shell.hpp"

namespace arcade::app {

/// Joins the platform, the store and the shell. Whoever owns the clock calls `frame`: the desktop's loop,
/// the web page, or a script.
class Application final : public platform::Program {
public:
    Application(const CommandLine& line, game::Catalog catalog);

    void frame(std::chrono::nanoseconds elapsed) override;
    void take_events() override;
    bool needs_frames() const override { return shell_.needs_ticks(); }
    void finish_jobs() override { shell_.finish_jobs(); }
    void follow_out_of_fullscreen() override { shell_.leave_fullscreen(); }
    bool is_running() const override { return !platform_.close_requested() && !shell_.quit_requested(); }
    void close() override;
    std::string state() override;
    platform::Platform& platform() override { return platform_; }

    /// One step of a frame, for scripts.
    void tick();

    [[nodiscard]] RealMachine& machine() { return machine_; }
    [[nodiscard]] shell::Shell& shell() { return shell_; }

private:
    void handle_events();

    bool keeps_placement_;
    store::Store store_;
    RealMachine machine_;
    shell::Shell shell_;  // Before the window, so that a wrong flag is refused with or without a display.
    platform::Platform platform_;
    FixedStep clock_;
};

/// The folder that `--data-dir` names, or else the player's own.
[[nodiscard]] std::optional<std::filesystem::path> data_folder(const CommandLine& line);

}  // namespace arcade::app
