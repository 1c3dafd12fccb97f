#include "arcade/core/fixed_step.hpp"

#include "arcade/core/random.hpp"
#include "support/catch.hpp"

namespace arcade {
namespace {

using namespace std::chrono_literals;

TEST_CASE("Every second has 60 ticks at any frame rate") {
    const int rate = GENERATE(30, 60, 144, 240);
    const auto time_of = [&](int frame) { return std::chrono::nanoseconds(1s) * frame / rate; };
    FixedStep step;
    int ticks = 0;
    for (int frame = 1; frame <= 600 * rate; ++frame) {
        ticks += step.advance(time_of(frame) - time_of(frame - 1));
        if (frame % rate == 0) REQUIRE(ticks == frame / rate * 60);
    }
}

TEST_CASE("Ticks and the blend together follow the clock through uneven frames") {
    Random random(8);
    FixedStep step;
    double expected = step.blend();
    int ticks = 0;
    for (int frame = 0; frame < 2000; ++frame) {
        const int microseconds = random.below(50'000);
        ticks += step.advance(std::chrono::microseconds(microseconds));
        expected += microseconds * 60e-6;
        REQUIRE((step.blend() >= 0 && step.blend() <= 1));
        REQUIRE(std::abs(ticks + double{step.blend()} - expected) < 1e-5);
    }
}

TEST_CASE("A jittery 60 Hz display gets one tick in every frame") {
    FixedStep step;
    for (int frame = 0; frame < 600; ++frame) {
        REQUIRE(step.advance(16'666'667ns + (frame % 2 == 0 ? -3ms : 3ms)) == 1);
    }
}

TEST_CASE("A stall moves the game on by at most a quarter of a second, and leaves no debt") {
    const auto stall = GENERATE(5s, 1'000'000'000s);
    FixedStep step;
    const int ticks = step.advance(stall);
    CHECK((ticks > 0 && ticks <= 15));
    CHECK(step.advance(16'666'667ns) == 1);
}

TEST_CASE("A clock that steps back stands still") {
    FixedStep step;
    CHECK(step.advance(-1s) == 0);
    CHECK(step.blend() == FixedStep().blend());
}

}  // namespace
}  // namespace arcade
