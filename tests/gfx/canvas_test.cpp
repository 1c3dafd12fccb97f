#include "arcade/gfx/canvas.hpp"

#include <set>
#include <stdexcept>

#include "arcade/core/angle.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::gfx {
namespace {

struct Drawing : testing::Sketchpad {
    Canvas window = canvas({800, 600});

    [[nodiscard]] const Quad& last() const { return list.at(list.size() - 1); }
    [[nodiscard]] const Image& last_image() const { return std::get<Image>(last().paint); }

    /// Of the last two quads; negative when they overlap.
    [[nodiscard]] int gap_across() const {
        const PixelRect before = list.at(list.size() - 2).place;
        return last().place.x - (before.x + before.width);
    }
};

TEST_CASE_METHOD(Drawing, "Nested canvases map their units to window pixels") {
    const Canvas dense(list, *this, {1600, 1200}, 2, false);
    const Canvas field = dense.inside({100, 50, 300, 400}, {150, 200});
    field.fill({0, 0, 150, 200}, white);
    CHECK(last().place == PixelRect{200, 100, 600, 800});
    field.shifted({5, -5}).sprite("shell/logo", {50, 50}, {10, 20});
    CHECK(last().place == PixelRect{400, 240, 40, 80});
    CHECK(last_image().size == PixelSize{40, 80});
    CHECK(field.text_width("four", 10) == 20);
}

TEST_CASE_METHOD(Drawing, "Clips add up, stay put when the canvas shifts, and never move a picture") {
    const Canvas clipped = window.clipped({0, 0, 100, 100}).clipped({50, -50, 500, 500}).shifted({10, 0});
    clipped.picture("shell/logo", {0, -10, 200, 50});
    CHECK(last().place == PixelRect{10, -10, 200, 50});
    CHECK(last().visible == PixelRect{50, 0, 50, 40});
}

TEST_CASE_METHOD(Drawing, "What cannot be seen is not listed") {
    window.fill({800, 0, 10, 10}, white);
    window.clipped({0, 0, 10, 10}).clipped({50, 50, 10, 10}).fill({0, 0, 800, 600}, white);
    window.faded(0).disc({{50, 50}, 10}, white);
    window.shape({50, 50, -5, 10}, {.fill = white});
    window.text("", {50, 50}, {});
    for (const float side : {10.F, 11.F})
        window.sprite("shell/logo", {50, 50}, {side, side}, {.scale = {1, 0}});
    CHECK(list.empty());
}

TEST_CASE_METHOD(Drawing, "Fades multiply") {
    window.faded(0.8F).faded(0.5F).disc({{50, 50}, 10}, white, {.opacity = 0.5F});
    CHECK(last().opacity == 51);
}

TEST_CASE_METHOD(Drawing, "Tiles laid edge to edge leave no gap at any scale or scroll") {
    const float tile = GENERATE(20.F, 25.F, 60.F);
    int gaps = 0;
    for (int pixels = 300; pixels <= 1500; pixels += 12) {
        const Canvas field(list, *this, {4000, 4000}, static_cast<float>(pixels) / 480, false);
        for (int quarters = 0; quarters < 12; ++quarters) {
            list.clear();
            for (int column = 0; column < 16; ++column) {
                const float x = static_cast<float>(quarters) / 4 + static_cast<float>(column) * tile;
                field.picture("shell/logo", {x, 0, tile, tile});
                if (column > 0 && (gap_across() > 0 || gap_across() < -1)) ++gaps;
            }
        }
    }
    CHECK(gaps == 0);
}

TEST_CASE_METHOD(Drawing, "Fills laid edge to edge neither part nor overlap") {
    const Canvas field = window.inside({3, 3, 613, 500}, {480, 400});
    field.fill({0, 0, 7.5F, 10}, white);
    for (int column = 1; column < 60; ++column) {
        field.fill({static_cast<float>(column) * 7.5F, 0, 7.5F, 10}, white);
        REQUIRE(gap_across() == 0);
    }
}

TEST_CASE_METHOD(Drawing, "A sprite keeps its centre and its source as it turns and swells") {
    for (int step = -100; step < 100; ++step) {
        const float amount = static_cast<float>(step) / 10;
        window.sprite("shell/logo", {100.2F, 100.2F}, {31, 48},
                      {.angle = amount, .scale = {1 + amount / 20, 1}});
        REQUIRE(2 * last().place.x + last().place.width == 201);
        REQUIRE(2 * last().place.y + last().place.height == 200);
        REQUIRE(last_image().size == PixelSize{31, 48});
    }
}

TEST_CASE_METHOD(Drawing, "A small sprite that moves and spins needs only 32 bitmaps") {
    std::set<std::uint64_t> bitmaps;
    for (int step = -500; step < 500; ++step) {
        const float amount = static_cast<float>(step) / 37;
        window.sprite("shell/logo", {100 + amount, 100}, {12.5F, 12.5F}, {.angle = amount});
        bitmaps.insert(last_image().fingerprint());
    }
    CHECK(bitmaps.size() == 32);
}

TEST_CASE_METHOD(Drawing, "Text lies on the side of its anchor that its alignment says") {
    const auto middle = [&](Align align) {
        window.text("four", {200, 100}, {.size = 30, .align = align});
        return last().place.x + last().place.width / 2;
    };
    CHECK(middle(Align::left) == 230);
    CHECK(middle(Align::centre) == 200);
    CHECK(middle(Align::right) == 170);
}

TEST_CASE_METHOD(Drawing, "Long text is set smaller until it fits, and is never cut") {
    constexpr std::string_view score = "9,223,372,036,854,775,807";
    const auto size_within = [&](float room) {
        window.text(score, {400, 100}, {.size = 40, .max_width = room});
        return std::get<TextSource>(last_image().source).size;
    };
    CHECK(size_within(100) == 8);
    CHECK(shows_text(score));
    CHECK(size_within(700) == 40);
    CHECK(size_within(0) == 1);
}

TEST_CASE_METHOD(Drawing, "A calm canvas leaves out flashes") {
    const bool calm = GENERATE(false, true);
    canvas({800, 600}, calm).inside({0, 0, 99, 99}, {99, 99}).disc({{50, 50}, 9}, black, {.flash = 1});
    CHECK(last_image().finish.flash == (calm ? 0 : 255));
}

TEST_CASE_METHOD(Drawing, "Missing art throws, even when its name begins another's") {
    CHECK_THROWS_AS(window.sprite("shell/log", {50, 50}, {9, 9}), std::logic_error);
}

}  // namespace
}  // namespace arcade::gfx
