#include "arcade/gfx/damage.hpp"

#include "arcade/core/random.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::gfx {
namespace {

constexpr PixelSize small_window{150, 100};
constexpr PixelRect whole_window{0, 0, small_window.width, small_window.height};

bool covers(PixelRect rect, int x, int y) {
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

Quad any_quad(Random& random) {
    const PixelRect place{random.below(190) - 30, random.below(140) - 30, random.below(50), random.below(50)};
    return {rgb(static_cast<std::uint32_t>(random.next())), place, place};
}

void change_something(DrawList& list, Random& random) {
    const auto chosen = list.begin() + random.below(static_cast<int>(list.size()));
    switch (random.below(4)) {
        case 0: *chosen = any_quad(random); break;
        case 1: std::swap(*chosen, list.back()); break;
        case 2: --chosen->visible.width; break;
        default: chosen->paint = white;
    }
}

Color top_colour(const DrawList& list, int x, int y) {
    Color colour;
    for (const Quad& quad : list) {
        if (covers(quad.visible, x, y)) colour = std::get<Color>(quad.paint);
    }
    return colour;
}

int pixels_missed_or_repeated(const DrawList& before, const DrawList& after,
                              std::span<const PixelRect> rects) {
    int wrong = 0;
    for (int y = 0; y < small_window.height; ++y) {
        for (int x = 0; x < small_window.width; ++x) {
            const auto times =
                std::ranges::count_if(rects, [&](PixelRect rect) { return covers(rect, x, y); });
            if (times > 1 || (times == 0 && top_colour(before, x, y) != top_colour(after, x, y))) ++wrong;
        }
    }
    return wrong;
}

TEST_CASE("Damage covers every changed pixel, none twice, and nothing outside the window") {
    Random random(9);
    DrawList list(8);
    for (Quad& quad : list) quad = any_quad(random);
    Damage damage;
    damage.update(list, small_window);
    for (int frame = 0; frame < 80; ++frame) {
        const DrawList before = list;
        for (int change = 0; change <= frame % 3; ++change) change_something(list, random);
        const auto rects = damage.update(list, small_window);
        REQUIRE(pixels_missed_or_repeated(before, list, rects) == 0);
        for (const PixelRect rect : rects) REQUIRE(intersection(rect, whole_window) == rect);
    }
}

TEST_CASE("The first frame, a resize and a reset damage everything, and a still frame nothing") {
    Damage damage;
    const auto update = [&](PixelSize window) {
        const auto rects = damage.update({{white, whole_window, whole_window}}, window);
        return std::vector(rects.begin(), rects.end());
    };
    CHECK(update(small_window) == std::vector{whole_window});
    CHECK(update(small_window).empty());
    CHECK(update({149, 100}) == std::vector{PixelRect{0, 0, 149, 100}});
    damage.reset();
    CHECK(update({149, 100}) == std::vector{PixelRect{0, 0, 149, 100}});
}

TEST_CASE("A small change over a still backdrop damages only its tiles") {
    Damage damage;
    DrawList list{{black, whole_window, whole_window}};
    damage.update(list, small_window);
    list.push_back({white, {40, 30, 4, 4}, {40, 30, 4, 4}});
    const auto rects = damage.update(list, small_window);
    REQUIRE(rects.size() == 1);
    CHECK(rects.front() == PixelRect{32, 0, 32, 64});
}

TEST_CASE("Every difference in how something is drawn is damage") {
    testing::Sketchpad pad;
    const auto canvas = pad.canvas({150, 100});
    constexpr Box box{10, 10, 40, 40};
    for (const Style& style : {Style{}, Style{.angle = 3.14F}, Style{.scale = {-1, 1}}, Style{.tint = black},
                               Style{.flash = 1}, Style{.opacity = 0.5F}, Style{.blend = Blend::additive}}) {
        canvas.picture("shell/logo", box, Fit::stretch, style);
    }
    canvas.picture("shell/logo", box, Fit::cover);
    canvas.picture("shell/trophy", box);
    for (const Shape& look : {Shape{}, Shape{.fill = white}, Shape{.fill_bottom = white}, Shape{.radius = 1},
                              Shape{.border = 1}, Shape{.border_color = white}, Shape{.blur = 1}}) {
        canvas.shape(box, look);
    }
    canvas.text("10", box.centre(), {});
    canvas.text("01", box.centre(), {});
    canvas.text("10", box.centre(), {.color = black});
    canvas.text("10", box.centre(), {.outline_color = white});

    for (const Quad& first : pad.list) {
        for (const Quad& second : pad.list) {
            Damage damage;
            damage.update({first}, small_window);
            REQUIRE(damage.update({second}, small_window).empty() == (&first == &second));
        }
    }
}

}  // namespace
}  // namespace arcade::gfx
