#include <set>

#include "arcade/core/random.hpp"
#include "games/fruit/lobby/theme_record.hpp"
#include "lobby_fixture.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

/// One window's way to a shared file. While it is held up, its changes wait, and only it can read them.
class WindowShelf final : public Shelf {
public:
    explicit WindowShelf(testing::FakeShelf& file) : file_(file) {}

    std::optional<std::string> get(std::string_view key) override { return seen().get(key); }
    std::vector<std::string> keys(std::string_view prefix) override { return seen().keys(prefix); }
    void amend(Amendment amendment) override {
        seen().amend(amendment);
        if (held_up_) waiting_.push_back(std::move(amendment));
    }

    void hold_up() {
        if (!held_up_) held_up_ = file_;
    }
    void write() {
        for (Amendment& amendment : std::exchange(waiting_, {})) file_.amend(std::move(amendment));
        held_up_.reset();
    }

private:
    testing::FakeShelf& seen() { return held_up_ ? *held_up_ : file_; }

    testing::FakeShelf& file_;
    std::optional<testing::FakeShelf> held_up_;
    std::vector<Amendment> waiting_;
};

void rename_to(ThemeFixture& window, const std::string& name) {
    window.press({"rename"});
    window.shell.answer(name);
}

void delete_theme(ThemeFixture& window) {
    window.press({"delete"});
    window.shell.agree();
}

/// Windows A and B, each with the editor open on a theme that A has made of the pictures 1 to 3.
struct TwoWindows {
    TwoWindows() {
        a.drop({a.album("cats", 1, 3)});
        a.press({"slot-1"});
        b.shell.choices = a.shell.choices;
        b.edit_chosen();
    }

    /// A acts next, with no word of what B does: either after B has written, or at the same moment.
    void let_a_fall_behind() {
        if (GENERATE(false, true)) shelf_of_a.hold_up();
    }

    /// Lets A write and catch up.
    ThemeFixture& caught_up() {
        shelf_of_a.write();
        a.lobby->catch_up();
        require_just_the_pictures_in_use();
        return a;
    }

    [[nodiscard]] std::vector<ThemeRecord> records() {
        std::vector<ThemeRecord> all;
        for (const std::string& key : file.keys("theme/"))
            all.push_back(read_record(key.substr(6), file.values.at(key)).value_or(ThemeRecord{}));
        return all;
    }

    void require_just_the_pictures_in_use() {
        std::set<std::string> in_use;
        for (const ThemeRecord& record : records()) {
            for (const auto& slot : record.slots) {
                if (slot) in_use.insert("picture/" + record.id + "/" + slot->digest);
            }
        }
        REQUIRE(file.keys("picture/") == std::vector(in_use.begin(), in_use.end()));
    }

    testing::FakeShelf file;
    WindowShelf shelf_of_a{file};
    WindowShelf shelf_of_b{file};
    ThemeFixture a{shelf_of_a};
    ThemeFixture b{shelf_of_b};
};

TEST_CASE_METHOD(TwoWindows, "No edit in one window loses pictures that the other has added", "[themes]") {
    let_a_fall_behind();
    b.drop({b.album("more", 4, 6)});
    Numbers expected{1, 2, 3, 4, 5, 6};
    SECTION("renaming") {
        rename_to(a, "Dogs");
        CHECK(caught_up().detail()["name"] == "Dogs");
    }
    SECTION("cropping") {
        a.press({"zoom-in", "slot-2"});
        CHECK(caught_up().detail()["slots"][0]["zoom"] > 1);
    }
    SECTION("removing") {
        a.press({"clear"});
        expected[0] = 0;
    }
    SECTION("swapping") {
        a.press({"swap", "slot-4"});
        expected = {4, 2, 3, 1, 5, 6};
    }
    SECTION("a background") {
        a.press({"slot-background"});
        a.drop({a.picture(99)});
        CHECK(caught_up().number_on("slot-background") == 99);
    }
    SECTION("adding one to a level that looks empty") {
        a.press({"slot-4"});
        a.drop({a.picture(7)});
        expected.push_back(7);
    }
    SECTION("adding several") {
        a.drop({a.picture(7), a.picture(8)});
        expected.insert(expected.end(), {7, 8});
    }
    SECTION("undoing") {
        a.press({"undo"});
        expected = {0, 0, 0, 4, 5, 6};
    }
    CHECK(caught_up().levels() == expected);
    b.lobby->catch_up();
    CHECK(b.levels() == expected);
}

TEST_CASE_METHOD(TwoWindows, "An edit keeps the other window's name, crop, background and removal",
                 "[themes]") {
    let_a_fall_behind();
    rename_to(b, "Dogs");
    b.press({"slot-2", "zoom-in", "slot-3", "clear", "slot-background"});
    b.drop({b.picture(99)});
    a.press({"zoom-in", "swap", "slot-5"});
    CHECK(caught_up().levels() == Numbers{0, 2, 0, 0, 1});
    CHECK(a.detail()["name"] == "Dogs");
    CHECK(a.detail()["slots"][1]["zoom"] > 1);
    CHECK(a.number_on("slot-background") == 99);
}

TEST_CASE_METHOD(TwoWindows, "Cropping or removing a picture follows it, and spares one in its place",
                 "[themes]") {
    let_a_fall_behind();
    const bool is_moved = GENERATE(false, true);
    b.press({"slot-1"});
    is_moved ? b.press({"swap", "slot-3"}) : b.drop({b.picture(9)});
    SECTION("cropping") {
        a.press({"zoom-in", "slot-2"});
        CHECK(caught_up().detail()["slots"][0]["zoom"] == 1);
        CHECK((a.detail()["slots"][2]["zoom"] > 1) == is_moved);
    }
    SECTION("removing") {
        a.press({"clear"});
        CHECK(caught_up().levels() == (is_moved ? Numbers{3, 2} : Numbers{9, 2, 3}));
    }
}

TEST_CASE_METHOD(TwoWindows, "Undo never takes back the other window's change", "[themes]") {
    a.press({"clear"});
    const bool is_held_up = GENERATE(false, true);
    if (is_held_up) shelf_of_a.hold_up();
    b.lobby->catch_up();
    b.press({"slot-1"});
    b.drop({b.picture(9)});
    a.press({"undo"});
    CHECK(caught_up().levels() == Numbers{9, 2, 3});
    if (!is_held_up) CHECK(a.shell.notices.at(0).ends_with("so it was not undone."));
}

TEST_CASE_METHOD(TwoWindows, "Undo brings back the other window's picture that an edit replaced",
                 "[themes]") {
    b.press({"slot-background"});
    b.drop({b.picture(98)});
    a.press({"slot-background"});
    a.drop({a.picture(99)});
    CHECK(a.number_on("slot-background") == 99);
    a.press({"undo"});
    CHECK(caught_up().number_on("slot-background") == 98);
}

TEST_CASE_METHOD(TwoWindows, "A theme deleted in one window stays deleted, and the other is told",
                 "[themes]") {
    let_a_fall_behind();
    delete_theme(b);
    SECTION("when it catches up") {}
    SECTION("when it renames") {
        rename_to(a, "Dogs");
    }
    SECTION("when it crops") {
        a.press({"zoom-in", "slot-2"});
    }
    SECTION("when it undoes") {
        a.press({"undo"});
    }
    REQUIRE(caught_up().shell.notices.size() == 1);
    CHECK(a.shell.notices[0].ends_with("was deleted in another window."));
    CHECK(a.shell.choices["theme"] == "fruit");
    CHECK(file.values.empty());
}

TEST_CASE_METHOD(TwoWindows, "Pictures for a theme that is gone start a new one", "[themes]") {
    delete_theme(b);
    a.drop({a.picture(7)});
    CHECK(caught_up().levels() == Numbers{7});
    CHECK(records().size() == 1);
}

TEST_CASE_METHOD(TwoWindows, "Deleting a theme leaves none of the pictures that the other added",
                 "[themes]") {
    let_a_fall_behind();
    b.drop({b.album("more", 4, 6)});
    delete_theme(a);
    caught_up();
    CHECK(file.values.empty());
}

TEST_CASE_METHOD(TwoWindows, "Themes made at once in two windows are both kept, under two names",
                 "[themes]") {
    a.shell.back();
    b.shell.back();
    let_a_fall_behind();
    a.begin_drop({a.picture(7)});
    b.drop({b.picture(8)});
    a.shell.settle();
    CHECK(caught_up().levels() == Numbers{7});
    CHECK(b.levels() == Numbers{8});
    a.shell.back();
    const auto names = a.listed_names();
    CHECK(std::vector(names.begin() + 3, names.end()) ==
          std::vector<std::string>{"cats", "My theme", "My theme 2"});
}

TEST_CASE_METHOD(TwoWindows, "An open list and a run on show catch up with the other window", "[themes]") {
    a.shell.back();
    const game::Game run = a.start_run();
    a.open_chooser();
    const std::string card = "theme-" + a.shell.choices.at("theme");
    CHECK(a.number_on(card) == 3);
    b.drop({b.picture(4)});
    caught_up().shell.settle();
    CHECK(a.number_on(card) == 4);
    CHECK(a.shows_picture(run, 4));

    delete_theme(b);
    CHECK(caught_up().detail()["themes"].size() == 3);
    CHECK_FALSE(a.shows_picture(run, 4));
}

TEST_CASE_METHOD(TwoWindows, "Whatever two windows do, just the pictures in use are stored", "[themes]") {
    const auto seed = GENERATE(range<std::uint64_t>(1, 9));
    const bool removes = seed % 2 == 0;
    CAPTURE(seed);
    Random random(seed);
    int pictures = 3;
    for (int step = 0; step < 60; ++step) {
        const bool is_a = random.chance(0.5F);
        ThemeFixture& window = is_a ? a : b;
        WindowShelf& shelf = is_a ? shelf_of_a : shelf_of_b;
        const std::string slot = "slot-" + std::to_string(1 + random.below(6));
        switch (random.below(removes ? 9 : 7)) {
            case 0: shelf.hold_up(); break;
            case 1: shelf.write(); break;
            case 2: window.lobby->catch_up(); break;
            case 3: window.press({slot, "zoom-in"}); break;
            case 4: window.press({"swap", slot}); break;
            case 5: rename_to(window, slot); break;
            case 6:
                if (pictures == 11 && !removes) break;
                window.drop({window.picture(pictures + 1), window.picture(pictures + 2)});
                pictures += 2;
                break;
            case 7: window.press({slot, "clear"}); break;
            default: window.press({"undo"}); break;
        }
        require_just_the_pictures_in_use();
    }
    shelf_of_b.write();
    caught_up();
    REQUIRE(records().size() == 1);
    if (!removes) CHECK(std::ssize(file.keys("picture/")) == pictures);
    CHECK(std::ranges::none_of(a.shell.notices, [](const std::string& notice) {
        return notice.find("damaged") != std::string::npos;
    }));
}

}  // namespace
}  // namespace arcade::fruit
