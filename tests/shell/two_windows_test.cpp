#include "real_cabinet.hpp"

namespace arcade::testing {
namespace {

/// This window has a long run paused, and another has it open too.
struct TwoWindows : RealCabinet {
    explicit TwoWindows(GameMode played) {
        keep_run(played.game->id, played.mode->id);
        click_through({"continue", "pause"});
        other.emplace(folder().path());
        other->continue_latest();
    }

    /// Returns the hash that it gets to.
    std::string play_on_in_the_other() {
        other->play_up_to(other->run().simulation().score() + 1);
        return other->run().simulation().hash();
    }

    std::optional<Rig> other;
};

}  // namespace

TEST_CASE("A paused window never undoes what another has played") {
    TwoWindows cabinet(GENERATE(from_range(long_modes())));
    const std::string hash = cabinet.play_on_in_the_other();
    SECTION("on closing") {
        cabinet.relaunch();
        cabinet.click("continue");
    }
    SECTION("on leaving") {
        cabinet.click_through({"menu", "continue"});
    }
    SECTION("on resuming") {
        cabinet.click("resume");
        CHECK(cabinet.screen() == "paused");
    }
    SECTION("on regaining the focus") {
        cabinet.send(FocusEvent{false});
        cabinet.send(FocusEvent{true});
        CHECK_THAT(cabinet.state()["notice"],
                   Catch::Matchers::StartsWith("This run went on in another window"));
    }
    CHECK(cabinet.state()["hash"] == hash);
    CHECK(cabinet.kept_hashes() == std::vector{hash});
}

TEST_CASE("A question about a run does not end what another window has since made of it") {
    TwoWindows cabinet(long_modes().front());
    GENERATE(false, true) ? cabinet.click("retry") : cabinet.click_through({"menu", "fruit", "play"});
    const std::string hash = cabinet.play_on_in_the_other();
    cabinet.click("yes");
    CHECK(cabinet.keeps(hash));
}

TEST_CASE_METHOD(RealCabinet, "Discarding a run does not end what another window has since made of it") {
    keep_run("snake", "maze");
    keep_run("snake", "maze");
    click_through({"kept-runs", "discard-1"});
    Rig other(folder().path());
    other.play_up_to(other.continue_latest().simulation().score() + 1);
    click("yes");
    CHECK(detail()["runs"].size() == 2);
}

TEST_CASE_METHOD(RealCabinet,
                 "A paused run that a new game in another window has replaced is kept on leaving") {
    const std::string hash = keep_run("plane", "arcade");
    click_through({"continue", "pause"});
    Rig(folder().path()).start("plane", "arcade");
    REQUIRE_FALSE(keeps(hash));
    click("menu");
    CHECK(keeps(hash));
}

TEST_CASE("A run that another window has finished is not brought back") {
    TwoWindows cabinet(long_modes().front());
    const bool is_on_the_menu = GENERATE(false, true);
    if (is_on_the_menu) cabinet.click("menu");
    cabinet.other->lose();
    cabinet.click(is_on_the_menu ? "continue" : "resume");
    CHECK(cabinet.screen() == "menu");
    CHECK(cabinet.state()["notice"] == "That run has ended in another window.");
    CHECK_FALSE(has_button(cabinet.state(), "continue"));
}

TEST_CASE("Two windows that play one run on at once both keep what they played") {
    TwoWindows cabinet(GENERATE(from_range(long_modes())));
    cabinet.click("resume");
    const std::string theirs = cabinet.play_on_in_the_other();
    cabinet.tick(75);
    const std::string ours = cabinet.state()["hash"];
    cabinet.relaunch();
    CHECK(cabinet.kept_hashes() == std::vector{ours, theirs});
}

TEST_CASE_METHOD(RealCabinet, "A new game asks about a run that another window has just kept") {
    click("fruit");
    Rig other(folder().path());
    other.start("fruit", "classic");
    other.play_up_to(1);
    click("play");
    CHECK(screen() == "confirm");
}

}  // namespace arcade::testing
