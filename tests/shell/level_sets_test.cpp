#include "real_cabinet.hpp"

// Players' own levels, and the runs that are kept beside them and on them.
namespace arcade::testing {
namespace {

struct LevelAuthor : RealCabinet {
    /// Writes a set of one level, whose bricks differ with `version`.
    std::string write_set(int version, const std::string& name = "mine.txt") const {
        std::string text = "Version: 1.0\nLevel:\nMe\nMine\nBricks:\n";
        for (int row = 0; row < 18; ++row) text += row <= version ? "..dddddddddd..\n" : "..............\n";
        text += "Bonus:\n";
        for (int row = 0; row < 18; ++row) text += "..............\n";
        write_file(folder() / name, text + std::string(static_cast<std::size_t>(version), '\n'));
        return (folder() / name).string();
    }

    void play_until_it_scores() {
        while (state()["score"] == 0) dawdle(40);
    }
};

}  // namespace

TEST_CASE_METHOD(LevelAuthor, "Saving a watched file ten times leaves the campaign and the first run kept") {
    const std::string campaign = keep_run("brick", "levels");
    relaunch(with_flags("brick", "levels", {{"levels", write_set(0)}}));
    play_until_it_scores();
    const std::string first = state()["hash"];
    for (int version = 1; version <= 10; ++version) {
        write_set(version);
        press(Key::escape);
        tick(2 * ticks_per_second);
        REQUIRE(state()["detail"]["bricks_left"] == 10 * (version + 1));
        play_until_it_scores();
    }
    relaunch();
    CHECK((keeps(campaign) && keeps(first)));
    CHECK(kept_hashes().size() == 3);
    CHECK(state()["notice"].is_null());
}

TEST_CASE_METHOD(LevelAuthor,
                 "A kept run holds on to its levels when their file is gone, or another is opened") {
    relaunch(with_flags("brick", "levels", {{"levels", write_set(3)}}));
    play_until_it_scores();
    const std::string hash = state()["hash"];
    relaunch(with_flags("brick", "levels", {{"levels", write_set(5, "other.txt")}}));
    std::filesystem::remove(folder() / "mine.txt");
    relaunch();
    click_through({"kept-runs", "continue-2"});
    CHECK(state()["hash"] == hash);
}

TEST_CASE_METHOD(LevelAuthor, "Editing one set ends no run of another, and leaves no empty run behind") {
    std::vector<std::string> hashes;
    for (const int version : {0, 4}) {
        const std::string name = "set " + std::to_string(version);
        relaunch(with_flags("brick", "levels", {{"levels", write_set(version, name)}}));
        write_set(version + 1, name);
        tick(2 * ticks_per_second);
        play_until_it_scores();
        hashes.insert(hashes.begin(), state()["hash"].get<std::string>());
        leave_for_menu();
        click("brick");
        CHECK(has_button(state(), "continue"));
    }
    CHECK(kept_hashes() == hashes);
}

TEST_CASE_METHOD(LevelAuthor, "Trying ten sets leaves the campaign within reach") {
    const std::string campaign = keep_run("brick", "levels");
    for (int version = 1; version <= 10; ++version) {
        send(DropEvent{{write_set(version)}});
        play_until_it_scores();
        leave_for_menu();
    }
    click_through({"kept-runs", "page-back", "continue-11"});
    CHECK(state()["hash"] == campaign);
}

TEST_CASE_METHOD(LevelAuthor, "Removing a set says that its run will end, and our own set is played next") {
    send(DropEvent{{write_set(2)}});
    play_until_it_scores();
    const std::string set = state()["options"]["set"];
    leave_for_menu();
    click_through({"brick", "set", "remove-2"});
    CHECK_THAT(detail()["question"], Catch::Matchers::Contains("end"));
    click_through({"yes", "back"});
    CHECK_FALSE(has_button(state(), "continue"));
    click("play");
    CHECK(state()["options"]["set"] == "arcade");
    CHECK(state()["notice"].is_null());
    CHECK(store().best({"brick", "levels", "difficulty=easy,set=" + set}) > 0);
}

TEST_CASE_METHOD(LevelAuthor, "A set dropped on a paused daily challenge asks, and the challenge is kept") {
    click_through({"daily", GENERATE("snake", "brick", "fruit")});
    dawdle(40);
    click("pause");
    const std::string daily = state()["hash"];
    send(DropEvent{{write_set(1)}});
    REQUIRE(screen() == "confirm");
    click("yes");
    CHECK(state()["mode"] == "levels");
    CHECK(keeps(daily));
}

TEST_CASE_METHOD(LevelAuthor, "A set dropped again asks before it ends its own kept run") {
    send(DropEvent{{write_set(2)}});
    play_until_it_scores();
    send(DropEvent{{write_set(2)}});
    CHECK(screen() == "confirm");
}

}  // namespace arcade::testing
