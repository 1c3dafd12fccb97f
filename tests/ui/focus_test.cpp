#include "arcade/ui/focus.hpp"

#include "arcade/ui/layout.hpp"
#include "support/catch.hpp"

namespace arcade::ui {
namespace {

constexpr Vec2 left{-1, 0};
constexpr Vec2 right{1, 0};
constexpr Vec2 up{0, -1};
constexpr Vec2 down{0, 1};
constexpr Vec2 nowhere{-50, -50};

/// Three rows of buttons, abc, def and ghi, with the focus on the middle one.
struct Keypad {
    std::vector<Target> targets;
    Focus focus{"e"};
    std::string pressed;

    Keypad() {
        const Grid grid{{0, 0, 320, 170}, 3, 3};
        for (const char letter : std::string_view("abcdefghi")) {
            targets.push_back({{letter}, grid[targets.size()], [this, letter] { pressed += letter; }});
        }
    }

    Target& button(char letter) { return targets.at(static_cast<std::size_t>(letter - 'a')); }
    Vec2 on(char letter) { return button(letter).box.centre(); }

    std::string walk(std::initializer_list<Vec2> steps) {
        std::string path;
        for (const Vec2 step : steps) {
            focus.move(targets, step);
            path += focus.id();
        }
        return path;
    }

    Focus::Pointed touch(Phase phase, Vec2 at, int finger = 0) {
        return focus.point(targets, {Device::touch, phase, at, finger});
    }
};

TEST_CASE_METHOD(Keypad, "The focus moves to its neighbour, and wraps round in its row or column") {
    CHECK(walk({right, right, right}) == "fde");
    CHECK(walk({left, left, left}) == "dfe");
    CHECK(walk({down, down, down}) == "hbe");
    CHECK(walk({up, up, up}) == "bhe");
}

TEST_CASE_METHOD(Keypad, "Moving down reaches a shorter row from any column") {
    targets.resize(7);
    CHECK(walk({right, down}) == "fg");
}

TEST_CASE_METHOD(Keypad, "Keys pass over what only a pointer reaches") {
    button('f').reach = Target::Reach::pointer;
    CHECK(walk({right, right}) == "de");
    focus.advance(targets);
    CHECK(focus.id() == "g");
}

TEST_CASE_METHOD(Keypad, "Advancing follows the page's order and wraps round") {
    for (const char* expected : {"f", "g", "h", "i", "a"}) {
        focus.advance(targets);
        CHECK(focus.id() == expected);
    }
}

TEST_CASE_METHOD(Keypad, "With no focus, nothing is pressed and any move goes to the first target") {
    focus.set("gone");
    CHECK_FALSE(focus.press(targets));
    focus.move({}, down);
    CHECK(walk({down}) == "a");
    CHECK(focus.press(targets));
    CHECK(pressed == "a");
}

TEST_CASE_METHOD(Keypad, "An adjustable target takes left and right, so down leads to what is beside it") {
    int value = 0;
    button('e').adjust = [&](int step) { value += step; };
    CHECK(walk({right, right, left, down, down}) == "eeefi");
    CHECK(value == 1);
}

TEST_CASE_METHOD(Keypad, "Hovering moves the focus, and only a new place restarts its age") {
    focus.tick();
    touch(Phase::move, on('e'));
    touch(Phase::move, nowhere);
    CHECK(focus.age() == 1);
    touch(Phase::move, on('a'));
    CHECK(focus.id() == "a");
    CHECK(focus.age() == 0);
}

TEST_CASE_METHOD(Keypad, "A press is going down and coming up on one target") {
    CHECK(touch(Phase::down, on('a')) == Focus::Pointed::target);
    CHECK(focus.is_held("a"));
    touch(Phase::move, on('b'));
    CHECK(pressed.empty());
    CHECK(touch(Phase::up, on('a')) == Focus::Pointed::pressed);
    CHECK_FALSE(focus.is_held("a"));
    CHECK(pressed == "a");
}

TEST_CASE_METHOD(Keypad, "Anything else presses nothing") {
    SECTION("sliding off") {
        touch(Phase::down, on('b'));
    }
    SECTION("sliding on") {
        CHECK(touch(Phase::down, nowhere) == Focus::Pointed::nothing);
    }
    SECTION("another device coming up") {
        focus.point(targets, {Device::mouse, Phase::down, on('a')});
    }
    SECTION("the right button") {
        for (const Phase phase : {Phase::down, Phase::up}) {
            focus.point(targets, {Device::mouse, phase, on('a'), 0, true});
        }
    }
    SECTION("a release in between") {
        touch(Phase::down, on('a'));
        focus.release_pointers();
    }
    SECTION("the target being replaced") {
        touch(Phase::down, on('a'));
        button('a').id = "new";
    }
    touch(Phase::up, on('a'));
    CHECK(pressed.empty());
}

TEST_CASE_METHOD(Keypad, "Each finger holds and presses its own target") {
    bool held = false;
    button('a').hold = [&](bool is_down) { held = is_down; };
    touch(Phase::down, on('a'), 1);
    touch(Phase::down, on('b'), 2);
    touch(Phase::down, on('c'), 3);
    touch(Phase::up, on('c'), 3);
    touch(Phase::up, on('b'), 2);
    CHECK(held);
    touch(Phase::up, nowhere, 1);
    CHECK_FALSE(held);
    CHECK(pressed == "cb");
}

TEST_CASE_METHOD(Keypad, "A pointer presses the topmost target that it can reach") {
    button('h').box = button('i').box = button('a').box;
    button('i').reach = Target::Reach::keys;
    touch(Phase::down, on('a'));
    touch(Phase::up, on('a'));
    CHECK(pressed == "h");
    CHECK(focus.id() == "i");
}

}  // namespace
}  // namespace arcade::ui
