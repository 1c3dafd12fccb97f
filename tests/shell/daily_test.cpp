#include <cstdlib>

#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

using namespace std::chrono_literals;

/// From the menu and back to it. Returns the seed.
std::uint64_t play_daily(Cabinet& cabinet, Score score = 10) {
    cabinet.click("daily");
    cabinet.click("snake");
    const std::uint64_t seed = Puppet::latest().spec.seed;
    cabinet.end_run(score);
    cabinet.relaunch();
    return seed;
}

nlohmann::json daily_detail(Cabinet& cabinet) {
    cabinet.click("daily");
    nlohmann::json detail = cabinet.state()["screen_detail"];
    cabinet.click("back");
    return detail;
}

}  // namespace

TEST_CASE("The daily seed is the same for everyone until midnight UTC") {
    Cabinet here({.seed = 1});
    const std::uint64_t noon = play_daily(here);
    Cabinet there({.entropy = 99});
    there.bench.clock += 11h + 59min;
    CHECK(play_daily(there) == noon);
    there.bench.clock += 1min;
    CHECK(play_daily(there) != noon);
}

TEST_CASE("There is one daily run of each game, even after an injected kill or a change of time zone") {
    Cabinet cabinet;
    cabinet.click("daily");
    cabinet.click("snake");
    cabinet.tick(9);
    cabinet.press(Key::escape);
    cabinet.relaunch_without_closing();
    setenv("TZ", GENERATE("UTC0", "EAST-14", "WEST+12"), 1);
    tzset();
    cabinet.click("daily");
    cabinet.click("snake");
    CHECK(cabinet.state()["tick"] == 9);
    cabinet.end_run(10);
    cabinet.relaunch_without_closing();
    cabinet.click("daily");
    cabinet.click("snake");
    CHECK(cabinet.screen() == "daily");
    cabinet.click("brick");
    CHECK(cabinet.screen() == "playing");
    unsetenv("TZ");
    tzset();
}

TEST_CASE("A streak grows by the day, across a month's end, and ends with a missed day") {
    Cabinet cabinet;
    for (int day = 1; day <= 3; ++day, cabinet.bench.clock += 24h) {
        CHECK(daily_detail(cabinet)["streak"] == day - 1);
        play_daily(cabinet);
        CHECK(daily_detail(cabinet)["streak"] == day);
    }
    cabinet.bench.clock += 24h;
    CHECK(daily_detail(cabinet)["streak"] == 0);
    play_daily(cabinet);
    CHECK(daily_detail(cabinet)["streak"] == 1);
}

TEST_CASE("Giving up the day's only run asks first") {
    Cabinet cabinet;
    cabinet.click("daily");
    cabinet.click("snake");
    cabinet.press(Key::escape);
    CHECK(cabinet.shows_text("Daily challenge"));
    cabinet.click("retry");
    CHECK(cabinet.screen() == "confirm");
}

TEST_CASE("Today's challenge asks before it ends yesterday's, whose score counts after an injected kill") {
    Cabinet cabinet;
    cabinet.click("daily");
    cabinet.click("fruit");
    Puppet::latest().given_score = 53;
    cabinet.tick(ticks_per_second);
    cabinet.relaunch_without_closing();
    cabinet.bench.clock += 24h;
    cabinet.click("daily");
    cabinet.click("fruit");
    cabinet.click("yes");
    cabinet.relaunch();
    cabinet.bench.clock -= 24h;
    CHECK(daily_detail(cabinet)["today"]["fruit"] == 53);
}

TEST_CASE("A daily run that crosses midnight counts for the day it began, and a retry is an ordinary run") {
    Cabinet cabinet;
    cabinet.click("daily");
    cabinet.click("snake");
    cabinet.bench.clock += 13h;
    cabinet.end_run(30);
    cabinet.tick(ticks_per_second);
    cabinet.click("retry");
    cabinet.end_run(90);
    cabinet.relaunch();
    CHECK(daily_detail(cabinet)["today"].empty());
    cabinet.bench.clock -= 13h;
    CHECK(daily_detail(cabinet)["today"]["snake"] == 30);
}

}  // namespace arcade::testing
