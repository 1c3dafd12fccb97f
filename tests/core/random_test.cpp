#include "arcade/core/random.hpp"

#include <array>
#include <set>

#include "support/catch.hpp"

namespace arcade {
namespace {

TEST_CASE("Seed 0 gives the reference sequence of SplitMix64") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdafU);
    CHECK(random.next() == 0x6e789e6aa1b965f4U);
    CHECK(random.next() == 0x06c45d188009454fU);
}

TEST_CASE("A seed gives the same draws in every version") {
    Random random(2027, Stream::drops);
    CHECK(random.next() == 0x80e66277decb3222U);
    CHECK(random.below(1000) == 827);
    CHECK(static_cast<int>(random.between(0, 0x1p24F)) == 14'781'525);
}

TEST_CASE("No two seeds or streams share a number") {
    std::set<std::uint64_t> seen;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const Stream stream :
             {Stream::spawning, Stream::drops, Stream::play, Stream::cosmetic, Stream::pilot}) {
            Random random(seed, stream);
            for (int draw = 0; draw < 100; ++draw) seen.insert(random.next());
        }
    }
    CHECK(seen.size() == 10'000);
}

TEST_CASE("Two streams of one seed roll every pair of dice equally often") {
    Random first(5, Stream::spawning);
    Random second(5, Stream::drops);
    std::array<std::array<int, 6>, 6> rolls{};
    for (int roll = 0; roll < 36'000; ++roll) {
        ++rolls.at(static_cast<std::size_t>(first.below(6))).at(static_cast<std::size_t>(second.below(6)));
    }
    for (const auto& row : rolls) {
        for (const int count : row) CHECK(count == Approx(1000).margin(130));
    }
}

TEST_CASE("A chance comes true as often as it says") {
    const float probability = GENERATE(0.F, 0.15F, 0.5F, 1.F);
    Random random(6);
    int times = 0;
    for (int trial = 0; trial < 50'000; ++trial) times += random.chance(probability) ? 1 : 0;
    CHECK(times == Approx(probability * 50'000).epsilon(0.04));
}

TEST_CASE("Draws between two numbers fill that range and stay in it") {
    Random random(7);
    std::set<float> draws;
    for (int draw = 0; draw < 5000; ++draw) draws.insert(random.between(-3, 5));
    CHECK((*draws.begin() >= -3 && *draws.begin() < -2.98F));
    CHECK((*draws.rbegin() <= 5 && *draws.rbegin() > 4.98F));
}

}  // namespace
}  // namespace arcade
