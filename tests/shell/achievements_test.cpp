#include <set>

#include "arcade/games/catalog.hpp"
#include "cabinet.hpp"
#include "shell/parts/awards.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::testing {
namespace {

/// The first game, with its first two awards for 10 of something in one run and 15 over all.
struct Prizes : Cabinet {
    explicit Prizes(const shell::Launch& launch = {}) {
        auto& awards = catalog.front().achievements;
        awards = {{awards.at(0).id, "things", 10},
                  {awards.at(1).id, "things", 15, game::Achievement::Over::all_runs}};
        relaunch(launch);
    }

    void count_to(std::int64_t things) {
        Puppet::latest().given_things = things;
        tick();
    }
    [[nodiscard]] std::string award(std::size_t index) const {
        return std::string(catalog.front().achievements.at(index).id);
    }
    [[nodiscard]] nlohmann::json progress(std::size_t index) {
        click("achievements");
        nlohmann::json toward = state()["screen_detail"][std::string(catalog.front().id)][award(index)][0];
        click("back");
        press(Key::escape);
        return toward;
    }
};

}  // namespace

TEST_CASE("An achievement is toasted once, and survives an injected kill right after") {
    Prizes cabinet;
    cabinet.play();
    cabinet.count_to(9);
    CHECK(cabinet.state()["toast"].is_null());
    cabinet.count_to(10);
    CHECK(cabinet.state()["toast"] == cabinet.award(0));
    cabinet.relaunch_without_closing();
    CHECK(cabinet.progress(0) == 10);
    cabinet.play();
    cabinet.count_to(4);
    CHECK(cabinet.state()["toast"].is_null());
}

TEST_CASE("Totals add up over runs, and bests do not") {
    Prizes cabinet;
    for (int run = 0; run < 2; ++run) {
        cabinet.play();
        cabinet.count_to(7);
        cabinet.relaunch();
    }
    CHECK(cabinet.progress(0) == 7);
    CHECK(cabinet.progress(1) == 14);
    cabinet.play();
    cabinet.count_to(1);
    CHECK(cabinet.state()["toast"] == cabinet.award(1));
}

TEST_CASE("The computer earns no achievement") {
    Prizes cabinet({.autoplay = true});
    cabinet.play();
    cabinet.count_to(50);
    cabinet.relaunch();
    CHECK(cabinet.progress(0) == 0);
}

TEST_CASE(
    "There are at least 30 achievements, each with a picture, a name and a tally that its game counts") {
    const lang::Language english("en");
    std::size_t count = 0;
    for (const game::Descriptor& game : games::catalog()) {
        std::set<std::string_view> counted;
        for (const game::Mode& mode : game.modes) {
            Tallies tallies;
            game.start(game::spec_for(game, mode.id))->tally(tallies);
            for (const Tally& tally : tallies) counted.insert(tally.id);
        }
        for (const game::Achievement& achievement : game.achievements) {
            INFO(game.id << " " << achievement.id);
            CHECK(counted.contains(achievement.tally));
            CHECK_NOTHROW(english(shell::award_phrase(game, achievement) + ".how"));
            CHECK_NOTHROW(assets::get("art/" + std::string(game.id) + "/awards/", achievement.id));
            ++count;
        }
    }
    CHECK(count >= 30);
}

TEST_CASE("Clearing records asks first") {
    Cabinet cabinet;
    cabinet.play();
    cabinet.end_run(50);
    cabinet.relaunch();
    cabinet.click("scores");
    cabinet.click("clear");
    cabinet.click("no");
    CHECK(cabinet.top_ten().size() == 1);
    cabinet.click("clear");
    cabinet.click("yes");
    CHECK(cabinet.top_ten().empty());
}

TEST_CASE("Records cleared from the results stay cleared") {
    Cabinet cabinet;
    cabinet.play();
    cabinet.end_run(50);
    cabinet.tick(ticks_per_second);
    for (const char* button : {"scores", "clear", "yes", "back"}) cabinet.click(button);
    CHECK_FALSE(cabinet.shows_text("This score is not saved yet"));
    cabinet.click("menu");
    CHECK(cabinet.top_ten().empty());
}

TEST_CASE("Coming back to a window shows what was earned in another") {
    Prizes cabinet;
    cabinet.send(FocusEvent{false});
    {
        store::Store other(cabinet.folder().path());
        enter_score(other, {cabinet.catalog[0], cabinet.catalog[0].modes[0]}, 1, "",
                    {{"things", {.total = 12, .best = 6}}});
    }
    cabinet.send(FocusEvent{true});
    CHECK(cabinet.progress(1) == 12);
}

TEST_CASE("A result is saved as a picture that shows its score") {
    Cabinet cabinet;
    cabinet.play();
    cabinet.end_run(1234);
    cabinet.tick(ticks_per_second);
    cabinet.click("share");
    Sketchpad picture;
    picture.list = cabinet.bench.painted;
    CHECK(picture.shows_text("1,234"));
    CHECK(cabinet.state()["notice"] == "Picture saved: arcade5-plane-1234.png");
}

}  // namespace arcade::testing
