#include "arcade/sound/voices.hpp"

#include <set>

#include "support/catch.hpp"

namespace arcade::sound {
namespace {

using namespace std::chrono_literals;

/// Plays `count` long sounds that differ in pitch, a millisecond apart, and gives the channels that they
/// took.
std::set<std::optional<int>> crowd(Voices& voices, int count, Priority priority, Voices::Time from = 0ms) {
    std::set<std::optional<int>> channels;
    for (int sound = 0; sound < count; ++sound) {
        channels.insert(voices.assign({"explosion", priority, sound}, from + Voices::Time(sound), 2s));
    }
    return channels;
}

TEST_CASE("A rapid repeat is thinned, but not another effect or pitch") {
    Voices voices;
    CHECK(voices.assign({"hit"}, 0ms, 10ms));
    CHECK_FALSE(voices.assign({"hit"}, 0ms, 10ms));
    CHECK(voices.assign({"shot"}, 17ms, 10ms));
    CHECK(voices.assign({"hit", Priority::normal, 2}, 17ms, 10ms));
    CHECK_FALSE(voices.assign({"hit"}, 33ms, 10ms));
    CHECK(voices.assign({"hit"}, 50ms, 10ms));
}

TEST_CASE("No sound is cut short while a channel is free") {
    Voices voices;
    const auto channels = crowd(voices, Voices::count, Priority::normal);
    CHECK(channels.size() == Voices::count);
    CHECK(*channels.begin() == 0);
    CHECK(*channels.rbegin() == Voices::count - 1);
}

TEST_CASE("A death after 50 explosions is heard, and 50 more do not cut it short") {
    Voices voices;
    crowd(voices, 50, Priority::normal);
    const auto death = voices.assign({"death", Priority::vital}, 50ms, 2s);
    REQUIRE(death);
    CHECK_FALSE(crowd(voices, 50, Priority::normal, 100ms).contains(death));
}

TEST_CASE("A death is heard even when a lesser cue has just played the same effect") {
    Voices voices;
    CHECK(voices.assign({"blast"}, 0ms, 2s));
    CHECK(voices.assign({"blast", Priority::vital}, 0ms, 2s));
    CHECK_FALSE(voices.assign({"blast", Priority::vital}, 17ms, 2s));
}

TEST_CASE("When all are busy, the least important sound gives way, and then the oldest") {
    Voices voices;
    const auto oldest = voices.assign({"first"}, 0ms, 2s);
    crowd(voices, Voices::count - 2, Priority::normal, 1ms);
    const auto least = voices.assign({"tick", Priority::minor}, 90ms, 2s);
    CHECK(voices.assign({"second"}, 100ms, 2s) == least);
    CHECK(voices.assign({"third"}, 100ms, 2s) == oldest);
}

TEST_CASE("A minor sound is dropped until more important ones have ended") {
    Voices voices;
    crowd(voices, Voices::count, Priority::vital);
    CHECK_FALSE(voices.assign({"tick", Priority::minor}, 1999ms, 1s));
    CHECK(voices.assign({"tick", Priority::minor}, 2000ms, 1s));
}

}  // namespace
}  // namespace arcade::sound
