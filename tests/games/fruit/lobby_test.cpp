#include "games/fruit/lobby/theme_record.hpp"
#include "games/fruit/start_point.hpp"
#include "lobby_fixture.hpp"
#include "scenes.hpp"
#include "support/run_properties.hpp"

namespace arcade::fruit {

TEST_CASE_METHOD(ThemeFixture, "A dropped folder becomes a chosen theme of its name, in natural order",
                 "[themes]") {
    const auto folder = album(u8"我的猫", 8, 11);
    for (const char* litter : {".DS_Store", "._cat 8.jpg", "Thumbs.db", "notes.txt"})
        file(folder / litter, "litter");
    drop({folder});
    CHECK(levels() == Numbers{8, 9, 10, 11});
    CHECK(shell.notices.empty());
    CHECK(lobby->describe("classic", shell.choices, "theme") == "我的猫");
}

TEST_CASE_METHOD(ThemeFixture, "Pictures and folders with pictures are recognised, whatever they are called",
                 "[themes]") {
    CHECK(recognises(file("a.JPG", "")));
    CHECK(recognises(file("a.heic", "")));
    CHECK(recognises(file("a.dat", "\x89PNG\r\n")));
    CHECK(recognises(album("cats", 1, 1)));
    CHECK_FALSE(recognises(file("levels/a.txt", "Level:")));
    CHECK_FALSE(recognises(codec.folder / "levels"));
}

TEST_CASE_METHOD(ThemeFixture,
                 "Pictures dropped one by one fill level after level, however quickly they come",
                 "[themes]") {
    drop({picture(7)});
    begin_drop({picture(5)});
    drop({picture(6)});
    CHECK(levels() == Numbers{7, 5, 6});
    CHECK(stored_themes() == 1);
}

TEST_CASE_METHOD(ThemeFixture, "A picture dropped on a selected level replaces it", "[themes]") {
    drop({picture(3), picture(1), picture(2)});
    press({"slot-2"});
    drop({picture(9)});
    CHECK(levels() == Numbers{1, 9, 3});
}

TEST_CASE_METHOD(ThemeFixture,
                 "Several pictures fill the empty levels, or start a new theme if they would not fit",
                 "[themes]") {
    drop({album("first", 1, 3)});
    drop({album("second", 4, 5)});
    CHECK(levels() == Numbers{1, 2, 3, 4, 5});
    const Choices first = shell.choices;
    drop({album("third", 21, 27)});
    CHECK(levels() == Numbers{21, 22, 23, 24, 25, 26, 27});
    relaunch();
    shell.choices = first;
    edit_chosen();
    CHECK(levels() == Numbers{1, 2, 3, 4, 5});
}

TEST_CASE_METHOD(ThemeFixture, "A drop outside the editor never changes a theme", "[themes]") {
    drop({picture(1)});
    shell.back();
    drop({picture(2)});
    CHECK(levels() == Numbers{2});
    CHECK(detail()["name"] == "My theme 2");
    CHECK(stored_themes() == 2);
}

TEST_CASE_METHOD(ThemeFixture, "A drop shows progress, and is kept though the editor closes first",
                 "[themes]") {
    begin_drop({album("cats", 1, 4)});
    shell.compose();
    CHECK(shell.sketchpad.shows_text("Reading pictures…"));
    CHECK(codec.reads == 0);
    shell.back();
    shell.settle();
    edit_chosen();
    CHECK(levels() == Numbers{1, 2, 3, 4});
}

TEST_CASE_METHOD(ThemeFixture, "A bad file is named with its cause, and the next takes its place",
                 "[themes]") {
    const auto folder = album("cats", 1, 14);
    file(folder / "cat 2.jpg", "");
    file(folder / "cat 3.jpg", "heic");
    drop({folder});
    CHECK(levels() == Numbers{1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13});
    REQUIRE(shell.notices.size() == 3);
    CHECK(shell.notices[0] == "cat 2.jpg: the file is empty.");
    CHECK(shell.notices[1] == "cat 3.jpg: HEIC and AVIF pictures can't be read. Save it as JPEG first.");
    CHECK(shell.notices[2].ends_with("Left over: 1."));
}

TEST_CASE_METHOD(ThemeFixture, "A drop with nothing usable in it leaves everything as it was", "[themes]") {
    // A name cannot hold a stray byte where names are UTF-16.
    using std::filesystem::path;
    drop({file(sizeof(path::value_type) == 1 ? path("bad \xff.png") : path(u8"bad \uFFFD.png"), "")});
    CHECK(shell.notices == std::vector<std::string>{"bad \uFFFD.png: the file is empty."});
    CHECK(shell.screen_name().empty());
    CHECK(shell.stored.values.empty());

    drop({picture(1)});
    const auto before = shell.stored.values;
    drop({file("words/a.txt", "words").parent_path()});
    CHECK(shell.notices.back() == "words: there are no pictures in this folder.");
    CHECK(levels() == Numbers{1});
    CHECK(shell.stored.values == before);
}

TEST_CASE_METHOD(ThemeFixture, "A theme outlives the launch and its originals", "[themes]") {
    drop({album("cats", 1, 11)});
    press({"slot-background"});
    drop({picture(99)});
    std::filesystem::remove_all(codec.folder.path());
    relaunch();
    const auto run = start_run();
    CHECK(shows_held_picture(run));
    CHECK(shows_picture(run, 99));
}

TEST_CASE_METHOD(ThemeFixture, "Pictures dropped in play show on the run that is under way", "[themes]") {
    const auto run = start_run();
    drop({album("cats", 1, 11)});
    press({"finish"});
    CHECK(shell.runs_started == 0);
    CHECK(shows_held_picture(run));
}

TEST_CASE_METHOD(ThemeFixture, "A damaged stored picture is passed over with a notice", "[themes]") {
    drop({album("cats", 1, 3)});
    auto& stored = shell.stored.values;
    const std::string id = shell.choices["theme"];
    const std::string key = "picture/" + id + "/" + digest_of("2");
    SECTION("its bytes have changed") {
        stored.at(key) = "7";
    }
    SECTION("the shelf gives nothing") {
        REQUIRE(stored.erase(key) == 1);
    }
    SECTION("its bytes do not decode") {
        std::string& record = stored.at("theme/" + id);
        record.replace(record.find(digest_of("2")), digest_of("2").size(), digest_of("torn"));
        stored["picture/" + id + "/" + digest_of("torn")] = "torn";
    }
    relaunch();
    edit_chosen();
    CHECK(levels() == Numbers{1, 0, 3});
    press({"slot-3", "zoom-in", "slot-2"});
    CHECK(shows_picture(start_run(), 3));
    REQUIRE(shell.notices.size() == 1);
    CHECK(shell.notices[0].starts_with("A saved picture in the theme cats is damaged"));

    drop({picture(2)});
    relaunch();
    edit_chosen();
    CHECK(levels() == Numbers{1, 2, 3});
    CHECK(shell.stored.keys("picture/").size() == 3);
}

TEST_CASE_METHOD(ThemeFixture, "Themes list in the order of making, after those of the first release",
                 "[themes]") {
    for (const std::string id : {"own-0002", "own-0001"}) {
        shell.stored.values["picture/" + id + "/af63ac4c86019afc"] = "1";
        shell.stored.values["theme/" + id] =
            R"({"name":")" + id + R"(","set":"faces","version":1,"slots":[null,
            {"digest":"af63ac4c86019afc","x":0.5,"y":0.5,"zoom":1.0},null,null,null,null,null,null,null,null,null,null]})";
    }
    std::vector<std::string> names{"Fruit", "Faces", shell.language("theme.crests"), "own-0001", "own-0002"};
    for (const char* name : {"h", "g", "f", "e", "d", "c", "b", "a"}) {
        relaunch();
        drop({album(name, 1, 1)});
        names.emplace_back(name);
    }
    shell.back();
    shell.choices["theme"] = "own-0002";
    edit_chosen();
    CHECK(levels() == Numbers{0, 1});
    press({"slot-2", "clear", "back"});
    CHECK(listed_names() == names);
    CHECK(shell.notices.empty());
}

TEST_CASE_METHOD(ThemeFixture,
                 "Naming a theme decodes nothing, and preparing it leaves a run nothing to decode",
                 "[themes]") {
    drop({album("cats", 1, 11)});
    relaunch();
    codec.decodes = 0;
    CHECK(lobby->describe("classic", shell.choices, "theme") == "cats");
    shell.settle();
    CHECK(codec.decodes == 0);
    lobby->prepare("classic", shell.choices);
    lobby->prepare("classic", shell.choices);
    shell.settle();
    CHECK(codec.decodes == 11);
    CHECK(shows_held_picture(start_run()));
    CHECK(codec.decodes == 11);
}

TEST_CASE_METHOD(ThemeFixture, "A run keeps the set that it began with, though its theme is deleted",
                 "[themes]") {
    lobby->prepare("classic", {{"theme", "faces"}});
    drop({picture(1)});
    RunSpec spec = chosen_run();
    press({"delete"});
    shell.agree();
    relaunch();

    SECTION("from its beginning") {}
    SECTION("from a later start point") {
        spec.start = descriptor().start(spec)->start_point();
    }
    const RunSpec kept = spec;
    lobby->complete(spec);
    CHECK(spec == kept);
    CHECK(lobby->describe(spec.mode, spec.choices, "theme") == "Built-in pictures");
    const game::Game run = start_run(spec);
    CHECK_FALSE(shows_picture(run, 1));
    CHECK_FALSE(shell.sketchpad.places_of("fruit/themes/faces/baby").empty());
}

TEST_CASE_METHOD(ThemeFixture, "A win in the player's theme reveals the surprise of the set under it",
                 "[themes]") {
    lobby->prepare("classic", {{"theme", "crests"}});
    drop({picture(1)});
    RunSpec spec = game::spec_for(descriptor(), "classic", shell.choices);
    auto point = start_point_of({Rules({.fruits = last_pair(classic)}), picture_sets.front()});
    point.erase("set");
    spec.start = point.dump();
    lobby->complete(spec);
    const auto run = descriptor().start(spec);
    for (int tick = 0; tick < 10; ++tick) run->tick({});
    CHECK(testing::tallies_of(*run).at("surprise-crest") == 1);
    CHECK(testing::tallies_of(*run).at("surprise-face") == 0);
}

TEST_CASE_METHOD(ThemeFixture, "A damaged or newer record is passed over, and never written over",
                 "[themes]") {
    drop({picture(1)});
    const std::string key = shell.stored.keys("theme/").at(0);
    const auto patch =
        GENERATE(R"({"version":2})", R"({"name":4})", R"({"set":"cars"})", R"({"slots":[1]})", "[]");
    auto record = nlohmann::json::parse(shell.stored.values[key]);
    record.merge_patch(nlohmann::json::parse(patch));
    shell.stored.values[key] = record.dump();
    relaunch();
    CHECK(shell.notices.size() == 1);
    lobby->repair("classic", shell.choices);
    CHECK(shell.choices["theme"] == "fruit");
    drop({picture(2)});
    CHECK(shell.stored.values[key] == record.dump());
}

TEST_CASE_METHOD(ThemeFixture, "Flags name a built-in theme, a stored one or tilt", "[themes]") {
    drop({album("cats", 1, 2)});
    const std::string id = shell.choices["theme"];
    take_flags({{"theme", "faces"}, {"tilt", ""}});
    CHECK(shell.choices == Choices{{"theme", "faces"}, {"tilt", "on"}});
    take_flags({{"theme", "cats"}});
    CHECK(shell.choices["theme"] == id);
}

TEST_CASE_METHOD(ThemeFixture, "Pictures named by flags last for one launch", "[themes]") {
    take_flags({{"theme", album("cats", 1, 11).string() + "/"}, {"background", picture(99).string()}});
    lobby->repair("classic", shell.choices);
    CHECK(lobby->describe("classic", shell.choices, "theme") == "cats");
    const auto run = start_run();
    CHECK(shows_held_picture(run));
    CHECK(shows_picture(run, 99));
    CHECK(shell.stored.values.empty());
    relaunch();
    lobby->repair("classic", shell.choices);
    CHECK(shell.choices["theme"] == "fruit");
}

TEST_CASE_METHOD(ThemeFixture, "A wrong flag gives the valid values, and an unusable file its cause",
                 "[themes]") {
    const auto take = [this](const char* flag, const std::string& value) { take_flags({{flag, value}}); };
    CHECK_THROWS_AS(take("theme", "cars"), std::invalid_argument);
    CHECK_THROWS_WITH(take("theme", "cars"),
                      "--theme: \"cars\" is not one of fruit, faces, crests, or a folder of pictures");
    CHECK_THROWS_AS(take("theme", (codec.folder / "missing").string()), std::runtime_error);
    CHECK_THROWS_WITH(take("background", file("a.png", "").string()),
                      "--background: a.png: the file is empty.");
}

}  // namespace arcade::fruit
