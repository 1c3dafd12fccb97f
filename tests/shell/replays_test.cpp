#include "arcade/store/sent_file.hpp"
#include "real_cabinet.hpp"

namespace arcade::testing {
namespace {

/// The results of a game of plane that was lost.
struct AfterALoss : RealCabinet {
    AfterALoss() {
        relaunch(with_flags("plane", "arcade"));
        send(KeyEvent{Key::space});
        while (state()["outcome"].is_null()) tick(30);
        send(KeyEvent{Key::space, false});
        tick(3 * ticks_per_second);
        ending = state();
        REQUIRE(ending["score"] > 0);
    }

    std::filesystem::path sent_file() {
        click("send");
        return state()["last_file"].get<std::string>();
    }

    nlohmann::json ending;
};

}  // namespace

TEST_CASE_METHOD(
    AfterALoss, "The viewer plays at a quarter to eight times the speed, steps, and ends on the run's hash") {
    click_through({"watch", "play-pause"});
    REQUIRE(screen() == "replay");
    CHECK(state()["ranked"] == false);
    for (const int ticks_in_eight : {8, 16, 32, 64, 2, 4}) {
        const int before = state()["tick"];
        press(Key::p);
        tick(8);
        press(Key::p);
        tick(5);
        CHECK(state()["tick"] == before + ticks_in_eight);
        click("speed");
    }
    const int before = state()["tick"];
    click_through({"step-on", "step-on", "step-back"});
    tick();
    CHECK(state()["tick"] == before + 1);
    click("play-pause");
    REQUIRE(comes_to_rest(ending["tick"].get<int>() + 200));
    CHECK(state()["hash"] == ending["hash"]);
    CHECK(state()["notice"].is_null());
    click("back");
    CHECK(screen() == "results");
}

TEST_CASE_METHOD(AfterALoss, "Each device moves along the timeline") {
    const Device device = GENERATE(from_range(all_devices));
    click_through({"watch", "play-pause"});
    tick(30);
    if (device == Device::mouse || device == Device::touch) {
        const Box timeline = button_box(state(), "timeline");
        send(PointerEvent{device, Phase::down, timeline.centre()});
        tick();
        CHECK(state()["tick"].get<double>() == Approx(ending["tick"].get<double>() / 2).margin(3));
        send(PointerEvent{device, Phase::move, {timeline.right() + 90, 0}});
        tick();
        CHECK(state()["hash"] == ending["hash"]);
        return;
    }
    while (state()["focus"] != "timeline") device == Device::pad ? press(PadButton::up) : press(Key::up);
    device == Device::pad ? press(PadButton::right) : press(Key::right);
    tick();
    CHECK(state()["tick"] == 2 * ticks_per_second);
}

TEST_CASE_METHOD(
    AfterALoss,
    "One press shows the last five seconds slowed and ringed, and one more tries again from there") {
    const int from = ending["tick"].get<int>() - 5 * ticks_per_second;
    click("what-got-me");
    while (state()["tick"] == 0) tick();
    REQUIRE(state()["tick"] == from);
    const std::string hash = state()["hash"];
    tick(590);
    CHECK(state()["tick"] == from + 295);
    CHECK(detail()["ring"].is_object());
    press(Key::enter);
    CHECK((screen() == "playing" && state()["hash"] == hash && state()["ranked"] == false));

    relaunch();
    click("continue");
    CHECK(state()["hash"] == hash);
    click_through({"pause", "retry"});
    CHECK((state()["tick"] == 0 && state()["ranked"] == true));
}

TEST_CASE_METHOD(AfterALoss, "A race is on the same seed, shows the gap at each tick, and survives leaving") {
    click_through({"watch", "race"});
    tick(3);  // In which the score to beat is proved.
    REQUIRE((screen() == "playing" && state()["seed"] == ending["seed"] && state()["ranked"] == true));
    SECTION("with the same play it is level") {
        send(KeyEvent{Key::space});
        tick(500);
        CHECK((state()["score"] > 0 && state()["lead"] == 0));
        CHECK(shows_text("Neck and neck"));
    }
    SECTION("with no firing it falls behind") {
        tick(400);
        const Score lead = state()["lead"];
        REQUIRE(lead < 0);
        relaunch();
        click("continue");
        CHECK(shows_text(lang::number(-lead) + " behind"));
        const std::string rival = "Rival · " + lang::number(state()["score"].get<Score>() - lead);
        CHECK(shows_text(rival));
        resize({600, 960});
        CHECK_FALSE(shows_text(rival));
        while (screen() != "results") tick(60);
        CHECK(detail()["comparison"] ==
              lang::number(ending["score"].get<Score>() - state()["score"].get<Score>()) +
                  " short of the score to beat");
    }
}

TEST_CASE_METHOD(AfterALoss, "The results' code, pasted on another menu, starts the same game") {
    const std::string code = ending["challenge"];
    CHECK(shows_text(code));
    click("code");
    CHECK(bench.clipboard == code);
    click("share");
    Sketchpad picture;
    picture.list = bench.painted;
    CHECK(picture.shows_text(code));
    CHECK(picture.places_of("plane/card").empty());

    RealCabinet other;
    other.send(TextEvent{code.substr(0, code.size() - 1)});
    other.press(Key::enter);
    CHECK((other.screen() == "code" &&
           other.state()["notice"] == "That code is mistyped, or from another version."));
    other.send(TextEvent{code.substr(code.size() - 1)});
    other.press(Key::enter);
    for (const char* field : {"game", "mode", "options", "seed"})
        CHECK(other.state()[field] == ending[field]);
    CHECK(other.shows_text(lang::number(ending["score"])));
    other.click_through({"pause", "retry"});
    CHECK(other.state()["seed"] == ending["seed"]);
}

TEST_CASE_METHOD(RealCabinet,
                 "A challenge asks before it ends a long run, and is practice on a level not yet reached") {
    const std::string kept = keep_run("brick", "levels");
    const bool is_reached = GENERATE(true, false);
    const auto selection = shell::Selection::named(*game::find_by_id(catalog, "brick"), "levels",
                                                   {{"level", is_reached ? "1" : "30"}});
    send(TextEvent{shell::code_of({*selection, 5, 100}, catalog)});
    press(Key::enter);
    CHECK(screen() == (is_reached ? "confirm" : "playing"));
    CHECK(keeps(kept));
    if (!is_reached) CHECK(state()["ranked"] == false);
}

TEST_CASE_METHOD(
    AfterALoss,
    "A dropped run opens paused, changes nothing until it is pinned, and never enters a top ten") {
    const std::filesystem::path file = sent_file();
    RealCabinet other;
    const std::string before = read_file(other.folder() / "arcade5.db");
    other.send(DropEvent{{file.string()}});
    other.tick(30);
    CHECK((other.screen() == "replay" && other.state()["tick"] == 0));
    other.shell().seek(store::most_sent_ticks);
    CHECK(other.state()["hash"] == ending["hash"]);
    CHECK(read_file(other.folder() / "arcade5.db") == before);

    other.click("pin");
    other.relaunch();
    other.click_through({"scores", "replays", "list-pinned", "watch-1"});
    CHECK(other.state()["seed"] == ending["seed"]);
    CHECK(other.store().tables_of("plane").empty());
    other.send(DropEvent{{file.string()}});
    CHECK(other.detail()["pinned"] == true);
    other.click("back");
    CHECK(other.screen() == "replays");
}

TEST_CASE_METHOD(AfterALoss, "Back from a run that was dropped during play leads to the pause") {
    const std::filesystem::path file = sent_file();
    click("retry");
    send(DropEvent{{file.string()}});
    click("back");
    CHECK(screen() == "paused");
}

TEST_CASE_METHOD(AfterALoss, "A run that was taken over says so wherever it goes, and is still a race") {
    click_through({"watch", "race"});
    while (screen() != "results") tick(60);
    tick(ticks_per_second);
    click_through({"what-got-me", "take-over"});
    while (screen() != "results") tick(60);
    tick(ticks_per_second);
    CHECK(shows_text("Arcade · Taken over"));

    RealCabinet other;
    other.send(DropEvent{{sent_file().string()}});
    CHECK(other.shows_text("Arcade · Taken over"));
    click("retry");
    CHECK((state()["seed"] == ending["seed"] && state()["lead"] == 0));
}

TEST_CASE_METHOD(AfterALoss, "A run is sent under the name of who played it") {
    store().set("player_name", R"("Ann")");
    relaunch(with_flags("thunder", "practice"));
    send(KeyEvent{Key::space});
    while (state()["score"] == 0) tick(30);
    click_through({"pause", "menu"});
    store().set("player_name", R"("Bob")");
    relaunch();
    click_through({"scores", "replays", "list-latest", "watch-1"});
    const store::Recording sent = store::read_sent_file(sent_file());
    CHECK(sent.name == "Ann");
    CHECK_FALSE(store().recording(store().latest_recorded().front().run.id).value().keepsake.picture.empty());
}

TEST_CASE_METHOD(AfterALoss,
                 "A bad file gets a notice that names the cause, and a false claim is found out") {
    const std::string bytes = read_file(sent_file());
    RealCabinet other;
    const auto drop = [&](const std::string& contents) {
        write_file(folder() / "run.ARCADE5", contents);
        other.relaunch();
        other.send(DropEvent{{(folder() / "run.ARCADE5").string()}});
        other.tick(60);
        return other.state()["notice"];
    };
    CHECK(drop(bytes.substr(0, 3000)) == "run.ARCADE5 is cut off. Ask for it again.");
    CHECK(drop(std::string(bytes).replace(5000, 2, "ab")) == "run.ARCADE5 has been altered or damaged.");
    CHECK(drop("Level:") == "run.ARCADE5 is not a sent run of Arcade Five.");
    CHECK(other.screen() == "menu");
    store::Recording boast = store::read_sent(bytes);
    ++boast.run.state.score;
    CHECK(drop(store::sent_bytes(boast)) == "This recording does not give the score that it claims.");
    other.click("race");
    other.send(KeyEvent{Key::space});
    while (other.screen() != "results") other.tick(60);
    CHECK(other.detail()["comparison"] == "Level with the score to beat");
}

TEST_CASE_METHOD(
    AfterALoss,
    "A run of earlier rules opens with its score, figures and last picture, and says why it does not play") {
    const nlohmann::json figures = ending["screen_detail"]["figures"];
    const std::filesystem::path file = sent_file();
    ++catalog.front().revision;
    relaunch();
    GENERATE(false, true) ? send(DropEvent{{file.string()}})
                          : click_through({"scores", "replays", "watch-1"});
    REQUIRE(screen() == "replay");
    CHECK((detail()["score"] == ending["score"] && detail()["figures"] == figures &&
           detail()["picture"] == true));
    CHECK_THAT(detail()["cannot_play"], Catch::Matchers::Contains("earlier rules"));
}

TEST_CASE_METHOD(RealCabinet, "The computer's run can be watched and sent, though it is not stored") {
    shell::Launch launch = with_flags("snake", "remix", {{"mix", "picnic"}});
    launch.autoplay = true;
    relaunch(launch);
    while (screen() != "results") tick(120);
    tick(ticks_per_second);
    const std::string hash = state()["hash"];
    click("watch");
    shell().seek(store::most_sent_ticks);
    CHECK(state()["hash"] == hash);
    CHECK(store().latest_recorded().empty());
}

}  // namespace arcade::testing
