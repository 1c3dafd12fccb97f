#include "headless.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// Is always ready for another frame, like a program whose display claims vsync and never waits.
class Sprinter final : public platform::Program {
public:
    static constexpr int frame_count = 7;

    explicit Sprinter(platform::Platform& platform) : platform_(platform) {}

    void frame(std::chrono::nanoseconds /*elapsed*/) override { ++frames_; }
    void take_events() override {}
    bool needs_frames() const override { return true; }
    void finish_jobs() override {}
    bool is_running() const override { return frames_ < frame_count; }
    void close() override {}
    std::string state() override { return {}; }
    platform::Platform& platform() override { return platform_; }

private:
    platform::Platform& platform_;
    int frames_ = 0;
};

}  // namespace

TEST_CASE("Frames are capped when, by injection, nothing waits for the display") {
    platform::Platform platform({.headless = true});
    const auto start = std::chrono::steady_clock::now();
    platform::run_in_real_time(std::make_unique<Sprinter>(platform));
    CHECK(std::chrono::steady_clock::now() - start >= (Sprinter::frame_count - 1) * platform.frame_period());
    CHECK(platform.frame_period() > std::chrono::milliseconds(16));
}

TEST_CASE("A key shows in the pixels of the very next frame") {
    using Move = std::pair<std::string, std::string>;
    const Move move = GENERATE(Move{"plane", "Left"}, Move{"fruit", "Left"}, Move{"snake", "Up"},
                               Move{"brick", "Left"}, Move{"thunder", "Left"});
    CAPTURE(move.first);
    const auto next_frame = [&](bool with_key) {
        Headless program({"--game", move.first, "--window", "480x480"});
        for (int waited = 0; waited < (move.first == "thunder" ? 600 : 30); ++waited)
            program.application.tick();
        program.frames(1);
        if (with_key) program.devices.key(move.second, true);
        program.frames(1);
        return program.shown_pixels();
    };
    const std::string untouched = next_frame(false);
    CHECK((next_frame(false) == untouched));
    CHECK((next_frame(true) != untouched));
}

}  // namespace arcade::testing
