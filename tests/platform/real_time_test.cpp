#include <csignal>
#include <functional>

#include <SDL.h>

#include "arcade/platform/environment.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// Is always ready for another frame, like a program whose display claims vsync and never waits.
class Sprinter final : public platform::Program {
public:
    static constexpr int frame_count = 7;

    struct Trace {
        int frames = 0;
        bool is_closed = false;
    };

    /// `in_frame` is called before each frame takes its events.
    Sprinter(
        platform::Platform& platform, Trace& trace, std::function<void()> in_frame = [] {})
        : platform_(platform), trace_(trace), in_frame_(std::move(in_frame)) {}

    void frame(std::chrono::nanoseconds /*elapsed*/) override {
        ++trace_.frames;
        in_frame_();
        take_events();
    }
    void take_events() override { std::ignore = platform_.poll(); }
    bool needs_frames() const override { return true; }
    void finish_jobs() override {}
    void follow_out_of_fullscreen() override {}
    bool is_running() const override { return trace_.frames < frame_count && !platform_.close_requested(); }
    void close() override { trace_.is_closed = true; }
    std::string state() override { return {}; }
    platform::Platform& platform() override { return platform_; }

private:
    platform::Platform& platform_;
    Trace& trace_;
    std::function<void()> in_frame_;
};

}  // namespace

TEST_CASE("Frames are capped when, by injection, nothing waits for the display") {
    platform::Platform platform({.headless = true});
    Sprinter::Trace trace;
    const auto start = std::chrono::steady_clock::now();
    platform::run_in_real_time(std::make_unique<Sprinter>(platform, trace));
    CHECK(std::chrono::steady_clock::now() - start >= (Sprinter::frame_count - 1) * platform.frame_period());
    CHECK(platform.frame_period() > std::chrono::milliseconds(16));
}

#ifdef SIGHUP
namespace {

/// Runs a program in a window, and sends it `signal` in each frame. It was started with `inherited` for that
/// signal.
Sprinter::Trace run_signalled(int signal, void (*inherited)(int)) {
    const auto usual = std::signal(signal, inherited);
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    const auto usual_for_term = std::signal(SIGTERM, SIG_DFL);  // SDL leaves Catch's own handler alone.
    Sprinter::Trace trace;
    {
        platform::Platform platform({});
        platform::run_in_real_time(
            std::make_unique<Sprinter>(platform, trace, [signal] { std::raise(signal); }));
    }
    std::signal(SIGTERM, usual_for_term);
    std::signal(signal, usual);
    return trace;
}

}  // namespace

TEST_CASE("A logout closes the program as cleanly as a request to end it") {
    const Sprinter::Trace trace = run_signalled(GENERATE(SIGTERM, SIGHUP), SIG_DFL);
    CHECK(trace.frames == 1);
    CHECK(trace.is_closed);
}

TEST_CASE("Under nohup a logout is ignored") {
    CHECK(run_signalled(SIGHUP, SIG_IGN).frames == Sprinter::frame_count);
}
#endif

}  // namespace arcade::testing
