#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// Plays a long run of the first game as far as `point`.
void play_up_to(Cabinet& cabinet, const std::string& point, Score score) {
    Puppet& game = cabinet.play();
    game.given_score = score;
    game.given_point = point;
    ++game.given_revision;
    cabinet.tick();
}

void leave_for_menu(Cabinet& cabinet) {
    cabinet.press(Key::escape);
    cabinet.click("menu");
}

}  // namespace

TEST_CASE("A long run comes back from the card after leaving, closing or a kill") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    const RunOptions first = Puppet::latest().options;
    SECTION("leaving") {
        leave_for_menu(cabinet);
    }
    SECTION("closing") {
        cabinet.relaunch();
    }
    SECTION("an injected kill") {
        cabinet.relaunch_without_closing();
    }
    cabinet.click("continue");
    CHECK(Puppet::latest().options.resume_point == "halfway");
    CHECK(Puppet::latest().options.seed == first.seed);
    CHECK(Puppet::latest().options.choices == first.choices);
}

TEST_CASE("A continued run raises its one entry, never lowers it, and is gone once it ends") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    cabinet.relaunch();
    cabinet.click("continue");
    const Score last = GENERATE(10, 90);
    cabinet.end_run(last);
    REQUIRE(cabinet.top_ten().size() == 1);
    CHECK(cabinet.top_ten()[0].score == std::max<Score>(40, last));
    cabinet.relaunch();
    CHECK_FALSE(has_button(cabinet.state(), "continue"));
}

TEST_CASE("Leaving a short run ends it and records its score") {
    Cabinet cabinet;
    cabinet.play().given_score = 70;
    leave_for_menu(cabinet);
    CHECK_FALSE(has_button(cabinet.state(), "continue"));
    CHECK(cabinet.top_ten().at(0).score == 70);
}

TEST_CASE("A new game over a kept run asks first, and the old run's score counts") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    cabinet.relaunch_without_closing();
    cabinet.press(Key::enter);
    CHECK(cabinet.state()["focus"] == "continue");
    cabinet.click("play");
    REQUIRE(cabinet.screen() == "confirm");
    cabinet.press(Key::enter);
    REQUIRE(cabinet.store().kept_runs().size() == 1);
    cabinet.click("play");
    cabinet.click("yes");
    CHECK(Puppet::latest().options.resume_point.empty());
    CHECK(cabinet.store().kept_runs().empty());
    CHECK(cabinet.top_ten().at(0).score == 40);
}

TEST_CASE("Restarting a long run from the pause asks first") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    cabinet.press(Key::escape);
    cabinet.click("retry");
    cabinet.click("yes");
    CHECK(cabinet.screen() == "playing");
    CHECK(cabinet.store().kept_runs().empty());
}

TEST_CASE("A run from the command line leaves a kept run alone") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    cabinet.relaunch(
        {.start = shell::Selection(cabinet.catalog.front(), cabinet.catalog.front().modes.front())});
    cabinet.end_run(5);
    cabinet.relaunch();
    cabinet.click("continue");
    CHECK(Puppet::latest().options.resume_point == "halfway");
}

TEST_CASE("A damaged kept run is passed over with a notice, and the rest still opens") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    leave_for_menu(cabinet);
    store::KeptRun damaged = cabinet.store().kept_runs().at(0);
    ++damaged.id;
    damaged.data = GENERATE(as<std::string>(), "", "[]",
                            R"({"mode":"gone","choices":{},"seed":1,"point":"x"})", R"({"mode":)");
    cabinet.store().keep_run(damaged);
    cabinet.relaunch();
    cabinet.click("continue");
    CHECK(cabinet.screen() == "menu");
    CHECK(cabinet.state()["notice"] == "That saved run is damaged and was passed over.");
    CHECK(cabinet.state()["focus"] == "plane");
    cabinet.click("continue");
    CHECK(Puppet::latest().options.resume_point == "halfway");
    CHECK(std::ranges::count(cabinet.store().kept_runs(), damaged.id, &store::KeptRun::id) == 1);
}

TEST_CASE("The score reached before an injected kill counts, though the run comes back with less") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    cabinet.relaunch_without_closing();
    cabinet.click("continue");
    leave_for_menu(cabinet);
    CHECK(cabinet.top_ten().at(0).score == 40);
}

TEST_CASE("Continuing goes by what another window has done since the menu opened") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    leave_for_menu(cabinet);
    store::KeptRun kept = cabinet.store().kept_runs().at(0);
    SECTION("played on") {
        kept.data.replace(kept.data.find("halfway"), 7, "farther");
        store::Store(cabinet.folder().path()).keep_run(kept);
        cabinet.click("continue");
        CHECK(Puppet::latest().options.resume_point == "farther");
    }
    SECTION("finished") {
        store::Store(cabinet.folder().path()).drop_run(kept.id);
        cabinet.click("continue");
        CHECK(cabinet.screen() == "menu");
        CHECK_FALSE(has_button(cabinet.state(), "continue"));
    }
}

TEST_CASE("A new game asks about a run that another window has just kept, and ends no other") {
    Cabinet cabinet;
    play_up_to(cabinet, "halfway", 40);
    leave_for_menu(cabinet);
    store::KeptRun kept = cabinet.store().kept_runs().at(0);
    cabinet.store().drop_run(kept.id);
    cabinet.click("plane");
    const Id older = kept.id;
    cabinet.store().keep_run(kept);
    ++kept.id;
    cabinet.store().keep_run(kept);
    cabinet.click("play");
    cabinet.click("yes");
    REQUIRE(cabinet.store().kept_runs().size() == 1);
    CHECK(cabinet.store().kept_runs().at(0).id == older);
}

}  // namespace arcade::testing
