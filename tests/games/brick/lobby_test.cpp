#include "games/brick/lobby/lobby.hpp"

#include <nlohmann/json.hpp>

#include "arcade/core/paths.hpp"
#include "games/brick/descriptor.hpp"
#include "games/brick/view/level_looks.hpp"
#include "level_play.hpp"
#include "support/fake_services.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::brick {
namespace {

struct LobbyFixture {
    std::filesystem::path write(const std::string& name, const std::string& text) const {
        testing::write_file(folder / name, text);
        return folder / name;
    }
    void drop(const std::filesystem::path& file) { lobby.take_drop({&file, 1}); }
    void take(const game::FlagValues& flags, const std::string& mode = "levels") {
        RunSpec spec{.mode = mode, .choices = shell.choices};
        lobby.take_flags(flags, spec);
        shell.choices = spec.choices;
    }
    RunSpec chosen_spec() const { return game::spec_for(descriptor(), "levels", shell.choices); }
    nlohmann::json started() {
        running = chosen_spec();
        lobby.complete(running);
        return descriptor().start(running)->detail();
    }
    void wait() {
        for (int tick = 0; tick < 30; ++tick) lobby.watch(running);
    }

    RunSpec running;
    testing::ScratchFolder folder;
    testing::ScratchFolder installed;
    testing::FakeServices shell;
    BrickLobby lobby{shell.services, {installed.path(), installed / "missing"}};
};

const std::vector<Level> three_levels{level_with("d"), level_with("dd"), level_with("ddd")};

}  // namespace

TEST_CASE_METHOD(LobbyFixture, "The lobby lists the sets that are here, and no level") {
    drop(write("mine.txt", text_of(three_levels)));
    CHECK(lobby.values_of("set") == std::vector<std::string>{"arcade", shell.choices.at("set")});
    CHECK(lobby.values_of("level").empty());
}

TEST_CASE_METHOD(LobbyFixture,
                 "A dropped set plays, is there at the next launch without its file, and can be removed") {
    const auto file = write("mine.txt", text_of(three_levels));
    CHECK(descriptor().recognises(file));
    drop(file);
    CHECK(shell.runs_started == 1);
    std::filesystem::remove(file);

    BrickLobby later(shell.services, {});
    CHECK(later.describe("levels", shell.choices, "set") == "mine");
    RunSpec spec = chosen_spec();
    later.complete(spec);
    CHECK(descriptor().start(spec)->detail()["level_count"] == 3);
    later.open_chooser("levels", shell.choices, "set");
    shell.press("remove-2");
    CHECK(shell.question == "Remove mine?");
    shell.agree();
    CHECK(shell.stored.values.empty());
    spec = chosen_spec();
    CHECK_THROWS_AS(later.complete(spec), std::runtime_error);
    later.repair("levels", shell.choices);
    CHECK(shell.choices.at("set") == "arcade");
}

TEST_CASE_METHOD(LobbyFixture,
                 "Removing a set that has a kept run says that the run will end, and ends only that") {
    drop(write("mine.txt", text_of(three_levels)));
    const Choices ours{{"set", "arcade"}};
    shell.kept_runs = {ours, shell.choices};
    lobby.open_chooser("levels", shell.choices, "set");
    shell.steer({0, -1});
    CHECK(shell.focus().id() == "remove-2");
    shell.press("remove-2");
    CHECK_THAT(shell.question, Catch::Contains("run will end"));
    CHECK(shell.kept_runs.size() == 2);
    shell.agree();
    CHECK(shell.kept_runs == std::vector{ours});
}

TEST_CASE_METHOD(LobbyFixture,
                 "A run keeps its levels and their name when its file is moved, edited or replaced") {
    const auto file = write("mine.txt", text_of(three_levels));
    take({{"levels", utf8_of(file)}});
    const nlohmann::json before = started();
    SECTION("moved") {
        std::filesystem::rename(file, folder / "away");
    }
    SECTION("edited") {
        write("mine.txt", text_of({level_with("e")}));
    }
    SECTION("replaced") {
        take({{"levels", utf8_of(write("other", text_of({level_with("e")})))}});
    }

    BrickLobby later(shell.services, {});
    later.complete(running);
    CHECK(descriptor().start(running)->detail() == before);
    CHECK(later.describe("levels", running.choices, "set") == "mine");
}

TEST_CASE_METHOD(LobbyFixture, "A spec that has the text of another set gets its own") {
    drop(write("first", text_of(three_levels)));
    started();
    drop(write("second", text_of({level_with("e")})));
    running.choices = shell.choices;
    lobby.complete(running);
    CHECK(descriptor().start(running)->detail()["level_count"] == 1);
}

TEST_CASE_METHOD(LobbyFixture, "The list catches up with the sets that another window adds and removes") {
    lobby.open_chooser("levels", {}, "set");
    const std::size_t targets = shell.compose().size();
    SetLibrary other(shell.stored, {});
    const std::string id = std::get<SetLibrary::Entry>(other.keep(write("theirs", text_of(three_levels)))).id;
    lobby.catch_up();
    const std::vector<ui::Target> shown = shell.compose();
    CHECK(shown.size() == targets + 2);  // Its card, and the button to remove it.

    other.remove(id);
    lobby.catch_up();
    REQUIRE(ui::Focus("card-2").press(shown));
    lobby.repair("levels", shell.choices);
    CHECK(shell.choices.at("set") == "arcade");
}

TEST_CASE("A set's id is the one that its released scores are under") {
    CHECK(fingerprint_of(three_levels) == "96f130b38e03f5d2");
}

TEST_CASE_METHOD(LobbyFixture, "A page of the map is one world, in any window") {
    shell.window = GENERATE(Vec2{480, 480}, Vec2{480, 900}, Vec2{800, 720}, Vec2{1280, 720});
    lobby.open_chooser("levels", {}, "level");
    shell.press("previous");
    shell.compose();
    CHECK(shell.sketchpad.shows_text("High Orbit"));
    CHECK(shell.sketchpad.places_of("brick/padlock").size() == 10);
}

TEST_CASE_METHOD(LobbyFixture, "A bad drop is named with its line and cause, and changes nothing") {
    drop(write("half", text_of(three_levels).substr(0, 100)));
    drop(folder.path());
    std::filesystem::resize_file(write("huge", ""), most_set_bytes + 1);
    drop(folder / "huge");
    REQUIRE(shell.notices.size() == 3);
    CHECK(shell.notices[0] == "Could not load half, line 9: the file is cut off in the middle of a level");
    CHECK_THAT(shell.notices[2], Catch::Contains("16 MB"));
    CHECK(shell.runs_started == 0);
    CHECK(shell.stored.values.empty());
    CHECK(!descriptor().recognises(write("letter", "Dear Ann")));
}

TEST_CASE_METHOD(LobbyFixture, "The flags pick a set and any level of it, and refuse what they cannot use") {
    take({{"stage", "40"}});
    CHECK(started()["level"] == 40);
    take({{"levels", utf8_of(write("set", text_of(three_levels)))}, {"stage", "2"}});
    CHECK(started()["bricks_left"] == 3);
    for (const char* stage : {"0", "4", "-1", "2x", ""})
        CHECK_THROWS_AS(take({{"stage", stage}}), std::invalid_argument);
    CHECK_THROWS_AS(take({{"levels", utf8_of(folder / "none")}}), std::runtime_error);
    CHECK_THROWS_AS(take({{"stage", "1"}}, "classic"), std::invalid_argument);
}

TEST_CASE_METHOD(LobbyFixture,
                 "A set named by the flag restarts at the level that was edited, and survives a bad save") {
    take({{"levels", utf8_of(write("set", text_of(three_levels)))}});
    started();
    wait();
    write("set", text_of(three_levels, "\r\n"));
    wait();
    write("set", "Level:\n");
    wait();
    CHECK(shell.runs_started == 0);
    CHECK(shell.notices.size() == 1);

    write("set", text_of({three_levels[0], level_with("ddddd"), three_levels[2]}));
    wait();
    CHECK(shell.trials_started == 1);
    CHECK(started()["bricks_left"] == 6);

    running = game::spec_for(descriptor(), GENERATE("classic", "levels"));
    write("set", text_of({three_levels[0]}));
    wait();
    CHECK(shell.runs_started == 1);
}

TEST_CASE_METHOD(LobbyFixture,
                 "The list has our set and the installed ones by name, and a set's content is its value") {
    testing::write_file(installed / "Zoo", text_of(three_levels));
    testing::write_file(installed / "ant", text_of({level_with("e")}));
    testing::write_file(installed / "README", "Not a set");
    lobby.open_chooser("levels", {}, "set");
    CHECK(shell.compose().size() == 5);  // Three cards, back and guide.
    shell.press("card-3");
    CHECK(shell.choices.at("set") == fingerprint_of(three_levels));

    lobby.open_chooser("levels", shell.choices, "level");
    shell.press("card-3");
    CHECK(started()["level"] == 3);
}

TEST_CASE_METHOD(LobbyFixture, "In a browser the list opens a picker for files of any type") {
    shell.is_in_browser = true;
    lobby.open_chooser("levels", {}, "set");
    shell.press("add");
    CHECK(shell.pickers == std::vector<std::string>{""});
}

TEST_CASE_METHOD(LobbyFixture, "The map opens our levels up to the one after the last passed") {
    shell.bests["passed"] = 10;
    lobby.open_chooser("levels", {{"level", "10"}}, "level");
    shell.steer({1, 0});
    CHECK(shell.focus().id() == "card-11");
    shell.press("card-12");
    CHECK(shell.notices == std::vector<std::string>{"Finish level 11 first."});
    CHECK(shell.sketchpad.places_of("brick/padlock").size() == 9);
    shell.press("card-11");
    CHECK(started()["level"] == 11);

    shell.choices["level"] = "12";
    lobby.repair("levels", shell.choices);
    CHECK(shell.choices.at("level") == "1");
}

TEST_CASE_METHOD(LobbyFixture, "A set that opens with hidden bricks is previewed by a later level") {
    testing::write_file(installed / "Shy",
                        text_of({level_with(std::string(30, 'v')), level_with(std::string(30, '@'))}));
    lobby.open_chooser("levels", {}, "set");
    shell.compose();
    CHECK(shell.sketchpad.places_of("brick/bricks/chaos").size() == 30);
}

TEST_CASE("The guide shows every bonus and kind of brick, in every language") {
    testing::FakeServices shell(GENERATE(from_range(lang::codes)));
    BrickLobby lobby(shell.services, {});
    lobby.open_chooser("levels", {}, "level");
    shell.press("guide");
    shell.compose();
    CHECK(shell.sketchpad.shows_text(shell.language("brick.kind.steel.does")));
    std::map<Bonus, std::size_t> times_shown;
    for (int topic = 0; topic < 2; ++topic) {
        shell.steer({1, 0});
        shell.compose();
        for (const BonusKind& kind : bonus_kinds)
            times_shown[kind.bonus] += shell.sketchpad.places_of(art_of(kind.bonus)).size();
    }
    for (const BonusKind& kind : bonus_kinds) {
        CAPTURE(kind.id);
        if (kind.points == 0) CHECK(times_shown[kind.bonus] == 1);
    }
}

TEST_CASE("The map and the list fit any window, in every language, with targets that a finger can hit") {
    testing::FakeServices shell(GENERATE(from_range(lang::codes)));
    shell.window = GENERATE(Vec2{480, 480}, Vec2{480, 900}, Vec2{1280, 720});
    shell.is_in_browser = GENERATE(false, true);
    shell.bests["passed"] = 3;
    BrickLobby lobby(shell.services, {});
    lobby.open_chooser("levels", {}, GENERATE("level", "set"));
    for (const ui::Target& each : shell.compose()) {
        CHECK(std::min(each.box.width, each.box.height) >= 44);
        CHECK(united(each.box, Box::of_size(shell.window)) == Box::of_size(shell.window));
    }
}

}  // namespace arcade::brick
