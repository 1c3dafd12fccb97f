#include <set>

#include "arcade/ui/layout.hpp"
#include "lobby_fixture.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

std::set<std::string> reached_by_arrows(const std::vector<ui::Target>& targets, const std::string& first) {
    std::set<std::string> reached{first};
    for (std::vector<std::string> open{first}; !open.empty();) {
        const std::string from = open.back();
        open.pop_back();
        for (const Vec2 toward : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            ui::Focus focus(from);
            focus.move(targets, toward);
            if (reached.insert(focus.id()).second) open.push_back(focus.id());
        }
    }
    return reached;
}

void check_usable(testing::FakeServices& shell) {
    const auto targets = shell.compose();
    const auto reached = reached_by_arrows(targets, shell.screen().first_focus());
    for (const ui::Target& target : targets) {
        CAPTURE(shell.screen_name(), target.id);
        CHECK(std::min(target.box.width, target.box.height) >= ui::touch_size);
        CHECK(united(target.box, Box::of_size(shell.window)) == Box::of_size(shell.window));
        CHECK((target.reach == ui::Target::Reach::pointer || reached.contains(target.id)));
        CHECK(std::ranges::count_if(targets, [&](const ui::Target& other) {
                  return other.box.contains(target.box.centre());
              }) == 1);
    }
}

}  // namespace

TEST_CASE("Theme screens fit any window in any language, for fingers and for arrows", "[themes]") {
    ThemeFixture fixture(GENERATE(from_range(lang::codes)));
    fixture.shell.window = GENERATE(Vec2{480, 480}, Vec2{480, 900}, Vec2{900, 480}, Vec2{1280, 720});
    CAPTURE(fixture.shell.window.x, fixture.shell.window.y);
    for (int theme = 0; theme < 5; ++theme) {
        fixture.drop({fixture.picture(theme + 1)});
        fixture.shell.back();
    }
    fixture.open_chooser();
    check_usable(fixture.shell);
    fixture.press({"new-theme"});
    check_usable(fixture.shell);
    fixture.drop({fixture.picture(1)});
    check_usable(fixture.shell);
    fixture.press({"browse"});
    check_usable(fixture.shell);
}

TEST_CASE_METHOD(ThemeFixture, "The chooser picks a theme, and a new theme builds on the chosen set",
                 "[themes]") {
    open_chooser();
    press({"theme-crests"});
    CHECK(shell.choices["theme"] == "crests");
    CHECK(shell.screen_name().empty());
    open_chooser();
    press({"new-theme"});
    drop({picture(1)});
    press({"delete"});
    shell.agree();
    CHECK(shell.choices["theme"] == "crests");
}

TEST_CASE_METHOD(ThemeFixture, "A drop on the ready screen builds on the chosen set", "[themes]") {
    lobby->prepare("classic", {{"theme", "faces"}});
    CHECK(lobby->describe("classic", {{"theme", "fruit"}}, "theme") == "Fruit");
    drop({picture(1)});
    shell.compose();
    CHECK_FALSE(shell.sketchpad.places_of("fruit/themes/faces/king").empty());
}

TEST_CASE_METHOD(ThemeFixture, "The editor says which pictures the chosen mode skips", "[themes]") {
    const auto [mode, skipped] = GENERATE(table<std::string, std::vector<int>>({{"classic", Numbers{}},
                                                                                {"reverse", Numbers{}},
                                                                                {"small", Numbers{10, 11}},
                                                                                {"big", Numbers{1, 2}}}));
    shell.window = {1280, 720};
    lobby->prepare(mode, {});
    drop({picture(1)});
    Numbers said;
    for (int level = 1; level <= 11; ++level) {
        press({"slot-" + std::to_string(level)});
        shell.compose();
        if (shell.sketchpad.shows_text(shell.language("themes.hint.skipped"))) said.push_back(level);
    }
    CHECK(said == skipped);
}

TEST_CASE_METHOD(ThemeFixture, "A few pictures for a full theme replace those from the selected level up",
                 "[themes]") {
    drop({album("cats", 1, 11)});
    press({"slot-3"});
    drop({picture(21), picture(22)});
    CHECK(levels() == Numbers{1, 2, 21, 22, 5, 6, 7, 8, 9, 10, 11});
    CHECK(stored_themes() == 1);
    press({"undo"});
    CHECK(levels() == Numbers{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
}

TEST_CASE_METHOD(ThemeFixture, "A pad's right shoulder, which scrolls down, zooms in", "[themes]") {
    drop({picture(1)});
    shell.device_in_use = Device::pad;
    shell.screen().scroll(-1);
    CHECK(detail()["slots"][0]["zoom"] > 1);
}

TEST_CASE_METHOD(ThemeFixture, "The browser shortens a wide name, and says when a folder can't be opened",
                 "[themes]") {
    const auto folder = file(u8"我家的小猫咪在阳台上晒太阳/1.png", "1").parent_path();
    shell.window = {1280, 720};
    open_chooser();
    press({"new-theme", "browse"});
    shell.compose();
    CHECK(shell.sketchpad.shows_text("我家的…太阳"));
    std::filesystem::remove_all(folder);
    press({"tile-1"});
    shell.compose();
    CHECK(shell.sketchpad.shows_text("This folder can't be opened"));
}

TEST_CASE_METHOD(ThemeFixture, "An editor that is left untouched stores nothing", "[themes]") {
    open_chooser();
    press({"new-theme", "slot-4", "swap", "clear", "undo", "zoom-in", "finish", "back"});
    CHECK(shell.stored.values.empty());
    CHECK(shell.runs_started == 0);
}

TEST_CASE_METHOD(ThemeFixture, "Play starts a run in the edited theme", "[themes]") {
    drop({album("cats", 1, 2)});
    press({"finish"});
    CHECK(shell.runs_started == 1);
    CHECK(lobby->describe("classic", shell.choices, "theme") == "cats");
}

TEST_CASE_METHOD(ThemeFixture, "Swapping, removing, replacing and renaming are undone step by step",
                 "[themes]") {
    drop({album("cats", 1, 3)});
    const auto at_first = shell.stored.values;
    press({"swap", "slot-3"});
    CHECK(levels() == Numbers{3, 2, 1});
    press({"slot-2", "clear"});
    CHECK(levels() == Numbers{3, 0, 1});
    CHECK(shell.stored.keys("picture/").size() == 2);
    drop({picture(9)});
    press({"rename"});
    shell.answer("Dogs");
    CHECK(detail()["name"] == "Dogs");
    press({"undo", "undo"});
    CHECK(levels() == Numbers{3, 0, 1});
    press({"undo", "undo"});
    CHECK(levels() == Numbers{1, 2, 3});
    CHECK(shell.stored.values == at_first);
}

TEST_CASE_METHOD(ThemeFixture, "A pointer drags the crop, which stays inside the picture and is kept",
                 "[themes]") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    drop({picture(1)});
    const auto crop = [this] { return photo_in(box_of("slot-1"))->crop(); };
    CHECK(crop() == Box{10, 0, 40, 40});
    const Vec2 middle = box_of("crop").centre();
    shell.point({device, Phase::down, middle});
    shell.point({device, Phase::move, middle - Vec2{20, 0}});
    CHECK(crop().x < 10);
    shell.point({device, Phase::up, {-500, -500}});
    CHECK(crop() == Box{0, 0, 40, 40});

    SECTION("as one step to undo") {
        press({"undo"});
        CHECK(crop() == Box{10, 0, 40, 40});
    }
    SECTION("for the next launch") {
        relaunch();
        edit_chosen();
        CHECK(crop().x == Approx(0).margin(0.001));
    }
}

TEST_CASE_METHOD(ThemeFixture, "Keys and pads take hold of the crop, move and zoom it, and let go",
                 "[themes]") {
    drop({picture(1)});
    press({"crop"});
    shell.screen().scroll(2);
    shell.steer({0, 1});
    CHECK(detail()["slots"][0]["zoom"] > 1);
    CHECK(detail()["slots"][0]["y"] > 0.5);
    shell.back();
    shell.steer({0, 1});
    CHECK(shell.focus().id() != "crop");
    CHECK(shell.screen_name() == "theme-editor");
}

TEST_CASE_METHOD(ThemeFixture, "A zoom is kept though the editor is left at once", "[themes]") {
    drop({picture(1)});
    press({"zoom-in"});
    shell.back();
    relaunch();
    edit_chosen();
    CHECK(detail()["slots"][0]["zoom"] > 1);
}

TEST_CASE_METHOD(ThemeFixture, "Deleting a theme asks first, and leaves the originals", "[themes]") {
    drop({album("cats", 1, 3)});
    press({"delete"});
    CHECK(shell.question.starts_with("Delete the theme cats?"));
    CHECK(stored_themes() == 1);
    shell.agree();
    CHECK(shell.stored.values.empty());
    CHECK(shell.screen_name().empty());
    CHECK(testing::read_file(codec.folder / "cats/cat 2.jpg") == "2");
}

TEST_CASE_METHOD(ThemeFixture, "The browser gives pictures in the order picked, or a whole folder",
                 "[themes]") {
    album("cats", 1, 3);
    picture(10);
    picture(9);
    file("z.png", "");
    open_chooser();
    press({"new-theme", "browse"});
    CHECK(Numbers{number_on("tile-1"), number_on("tile-2"), number_on("tile-3")} == Numbers{0, 9, 10});
    press({"tile-4"});
    CHECK(shell.notices == std::vector<std::string>{"z.png: the file is empty."});

    SECTION("from several folders") {
        press({"tile-3", "tile-2", "tile-1", "tile-2", "folder-up", "tile-2", "use"});
        CHECK(levels() == Numbers{10, 2});
    }
    SECTION("a folder") {
        press({"tile-1", "use"});
        CHECK(levels() == Numbers{1, 2, 3});
    }
    SECTION("one for the background") {
        press({"back", "slot-background", "browse", "tile-2"});
        CHECK(number_on("slot-background") == 9);
    }
    SECTION("or gives way to a drop") {
        drop({picture(5)});
        CHECK(levels() == Numbers{5});
    }
}

TEST_CASE_METHOD(ThemeFixture, "The browser reads only the pictures in view", "[themes]") {
    for (int number = 1; number <= 1000; ++number) file(std::to_string(number) + ".jpg", "1");
    open_chooser();
    press({"new-theme", "browse"});
    const int on_a_page = static_cast<int>(detail()["shown"].size());
    CHECK(detail()["entries"] == 1000);
    CHECK(codec.reads == on_a_page);
    shell.screen().scroll(-1);
    CHECK(detail()["shown"][0]["name"] == std::to_string(on_a_page + 1) + ".jpg");
    shell.press("page-far-on");
    shell.compose();
    shell.settle();
    CHECK(codec.reads <= 2 * on_a_page + 4);
    shell.window = {480, 480};
    check_usable(shell);
}

}  // namespace arcade::fruit
