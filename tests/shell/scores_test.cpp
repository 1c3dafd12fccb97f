#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// The results of a run that made the top ten, ready for a name.
struct Ranked : Cabinet {
    Ranked() {
        play();
        end_run(100);
        tick(ticks_per_second);
    }

    std::string saved_name() { return top_ten().at(0).name; }
};

}  // namespace

TEST_CASE_METHOD(Cabinet, "A score is saved on the tick that the run ends, and once") {
    Puppet& game = play();
    game.given_score = 70;
    tick();
    game.given_score = 75;
    game.given_outcome = Outcome::lost;
    tick();
    CHECK(top_ten().at(0).score == 75);
    end_run(75);
    click("retry");
    relaunch();
    REQUIRE(top_ten().size() == 1);
    CHECK(top_ten()[0].score == 75);
}

TEST_CASE_METHOD(Cabinet, "Leaving a run, or quitting in it, keeps its score") {
    play().given_score = 30;
    tick();
    press(Key::escape);
    click("menu");
    play().given_score = 20;
    tick();
    relaunch();
    CHECK(top_ten().size() == 2);
}

TEST_CASE("A score of 0 and the computer's score make no entry, and ask for no name") {
    const bool autoplay = GENERATE(false, true);
    Cabinet cabinet({.autoplay = autoplay});
    cabinet.play();
    cabinet.end_run(autoplay ? 500 : 0);
    CHECK_FALSE(has_button(cabinet.state(), "name"));
    cabinet.relaunch();
    CHECK(cabinet.top_ten().empty());
}

TEST_CASE_METHOD(Cabinet, "A score past 2^31 is shown and reloaded unchanged") {
    play();
    end_run(huge_score);
    tick(ticks_per_second);
    CHECK(shows_text("8,888,888,888"));
    CHECK(state()["score"] == huge_score);
    relaunch();
    CHECK(shows_text("8,888,888,888"));
    CHECK(top_ten().at(0).score == huge_score);
}

TEST_CASE_METHOD(Ranked, "Typing on the results names the entry, in up to 8 characters") {
    send(TextEvent{"W"});
    REQUIRE(screen() == "name");
    for (const Key key : {Key::a, Key::space, Key::p}) press(key);
    send(TextEvent{"a p\t五合一街機"});
    press(Key::backspace);
    press(Key::enter);
    CHECK(screen() == "results");
    CHECK(saved_name() == "Wa p五合一");
}

TEST_CASE_METHOD(Ranked, "An input method's draft is shown but not kept, and has the keys to itself") {
    send(TextEvent{"xiao", true});
    CHECK(shows_text("xiao"));
    for (const Key key : {Key::backspace, Key::enter, Key::escape}) press(key);
    REQUIRE(screen() == "name");
    send(TextEvent{"小明"});
    CHECK(shows_text("小明"));
    press(Key::enter);
    CHECK(saved_name() == "小明");
}

TEST_CASE_METHOD(Ranked, "A name can be entered by pad, mouse or touch alone") {
    const Device device = GENERATE(Device::pad, Device::mouse, Device::touch);
    if (device == Device::pad) {
        for (const PadButton button :
             {PadButton::up, PadButton::a, PadButton::a, PadButton::right, PadButton::a, PadButton::start})
            press(button);
    } else {
        for (const char* button : {"name", "key-A", "key-B", "done"}) click(button, device);
    }
    CHECK(saved_name() == "AB");
    CHECK(shows_text("AB"));
}

TEST_CASE_METHOD(Ranked, "A name may be skipped") {
    send(TextEvent{"A"});
    press(Key::escape);
    CHECK(saved_name().empty());
}

TEST_CASE_METHOD(Ranked, "The name is remembered for the next run, and typing replaces it") {
    send(TextEvent{"Ada"});
    press(Key::enter);
    relaunch();
    play();
    end_run(200);
    CHECK(saved_name() == "Ada");
    tick(ticks_per_second);
    send(TextEvent{"Bo"});
    press(Key::enter);
    CHECK(saved_name() == "Bo");
    CHECK(top_ten().at(1).name == "Ada");
}

}  // namespace arcade::testing
