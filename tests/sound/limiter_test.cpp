#include "arcade/sound/limiter.hpp"

#include <array>

#include "support/catch.hpp"

namespace arcade::sound {
namespace {

int limited(int sample) {
    std::array samples{static_cast<std::int16_t>(sample)};
    restore_and_limit(samples);
    return samples.front();
}

TEST_CASE("Up to two thirds of full scale, the limiter only restores the level") {
    for (int sample = -5461; sample <= 5461; ++sample) REQUIRE(limited(sample) == sample * headroom);
}

TEST_CASE("The limiter never clips, wraps or jumps") {
    CHECK(limited(-32768) > -32768);
    CHECK(limited(32767) < 32767);
    CHECK(limited(32767) > limited(16384));
    for (int sample = -32767; sample <= 32767; ++sample) {
        const int rise = limited(sample) - limited(sample - 1);
        REQUIRE((rise >= 0 && rise <= headroom && limited(-sample) == -limited(sample)));
    }
}

}  // namespace
}  // namespace arcade::sound
