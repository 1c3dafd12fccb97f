#include "arcade/ui/paged_grid.hpp"

#include <set>

#include "arcade/core/random.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::ui {
namespace {

/// A screen of cards that are named by their index, driven as the shell would.
class Chooser {
public:
    explicit Chooser(std::size_t items, std::size_t shown = 0, bool wraps = false)
        : count(items),
          focus(std::to_string(shown)),
          grid({.id_of = [](std::size_t index, std::size_t) { return std::to_string(index); },
                .move_focus = [this](std::string_view id) { focus.set(id); },
                .wraps = wraps},
               shown) {
        compose();
    }

    void compose() {
        targets_.clear();
        const Page page{sketchpad.canvas({600, 480}), {0, 0, 600, 480}, focus, targets_};
        Box room = page.bounds;
        Box footer = cut_bottom(room, touch_size);
        for (const PagedGrid::Cell& cell : grid.lay_out(page, {room, columns, rows}, count))
            card(page, cell, page.panel, [this, index = cell.index] { picked = index; });
        grid.page_bar(page, footer);
    }

    [[nodiscard]] bool has(std::string_view id) const {
        return std::ranges::find(targets_, id, &Target::id) != targets_.end();
    }

    void tap(std::string_view id, Device device = Device::touch) {
        REQUIRE(has(id));
        const Vec2 at = std::ranges::find(targets_, id, &Target::id)->box.centre();
        for (const Phase phase : {Phase::down, Phase::up}) focus.point(targets_, {device, phase, at});
        compose();
    }

    std::string step(Vec2 toward) {
        if (!grid.takes_direction(toward, focus.id())) focus.move(targets_, toward);
        compose();
        return focus.id();
    }

    std::string scroll(int steps) {
        grid.scroll(steps);
        compose();
        return focus.id();
    }

    std::size_t count;
    std::size_t columns = 3;
    std::size_t rows = 2;
    std::optional<std::size_t> picked;
    testing::Sketchpad sketchpad;
    Focus focus;
    PagedGrid grid;

private:
    std::vector<Target> targets_;
};

TEST_CASE("A paged grid opens on the item asked for, and a pointer turns its pages and picks") {
    const Device device = GENERATE(Device::mouse, Device::touch);
    Chooser chooser(14, 7);
    CHECK(chooser.grid.focused() == 7U);
    CHECK(chooser.sketchpad.shows_text("2 / 3"));
    chooser.tap("page-on", device);
    CHECK_FALSE(chooser.grid.focused());
    CHECK_FALSE(chooser.has("14"));
    chooser.tap("13", device);
    CHECK(chooser.picked == 13U);
}

TEST_CASE("Turning stops at either end, unless the pages wrap") {
    const bool wraps = GENERATE(false, true);
    Chooser chooser(14, 0, wraps);
    chooser.tap("page-back");
    CHECK(chooser.grid.page_index() == (wraps ? 2U : 0U));
    chooser.grid.show(13);
    chooser.tap("page-on");
    CHECK(chooser.grid.page_index() == (wraps ? 0U : 2U));
}

TEST_CASE("Moving off the side of a page goes to the start of the next, or the end of the one before") {
    Chooser chooser(14, 4);
    CHECK(chooser.step({1, 0}) == "5");
    CHECK(chooser.step({1, 0}) == "6");
    CHECK(chooser.step({-1, 0}) == "5");
    CHECK(chooser.step({0, -1}) == "2");
    CHECK(chooser.step({1, 0}) == "6");
    CHECK(chooser.step({0, 1}) == "9");
    CHECK(chooser.step({-1, 0}) == "5");
}

TEST_CASE("Scrolling keeps the focus in its place, or as near as a short page allows") {
    Chooser chooser(14, 4);
    CHECK(chooser.scroll(-1) == "10");
    CHECK(chooser.scroll(-1) == "13");
    CHECK(chooser.scroll(2) == "1");
    chooser.tap("page-on");
    CHECK(chooser.scroll(-1) == "page-on");
}

TEST_CASE("One page has no buttons, and many pages can be leapt through") {
    CHECK_FALSE(Chooser(0).has("page-on"));
    CHECK_FALSE(Chooser(6).has("page-on"));
    CHECK_FALSE(Chooser(7).has("page-far-on"));
    Chooser chooser(720);
    chooser.tap("page-far-on");
    CHECK(chooser.grid.page_label() == "11 / 120");
    chooser.tap("page-far-back");
    CHECK(chooser.grid.first() == 0);
}

TEST_CASE("Grids of any shape show every item once, and keep their place when they change") {
    Random random(1);
    const auto up_to = [&](int most) { return static_cast<std::size_t>(random.below(most)) + 1; };
    for (int trial = 0; trial < 50; ++trial) {
        const std::size_t count = up_to(60);
        const std::size_t shown = up_to(static_cast<int>(count)) - 1;
        Chooser chooser(count, shown, true);
        chooser.columns = up_to(5);
        chooser.rows = up_to(4);
        chooser.compose();
        REQUIRE(chooser.grid.focused() == shown);

        std::multiset<std::size_t> seen;
        for (std::size_t page = 0; page < chooser.grid.page_count(); ++page) {
            for (std::size_t index = 0; index <= count; ++index)
                if (chooser.has(std::to_string(index))) seen.insert(index);
            REQUIRE(chooser.has(chooser.scroll(-1)));
        }
        REQUIRE(seen.size() == count);
        for (std::size_t index = 0; index < count; ++index) REQUIRE(seen.contains(index));

        chooser.count = 1;
        chooser.compose();
        REQUIRE(chooser.has("0"));
    }
}

}  // namespace
}  // namespace arcade::ui
