#include "arcade/gfx/effects.hpp"

#include <array>

#include "arcade/gfx/easing.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::gfx {
namespace {

struct Show : testing::Sketchpad {
    Effects effects;

    const DrawList& after(int ticks, float blend = 0) {
        for (int tick = 0; tick < ticks; ++tick) effects.tick();
        effects.draw(canvas({800, 800}), blend);
        return list;
    }

    Vec2 shake_offset(bool calm) {
        effects.shaken(canvas({800, 800}, calm)).fill({100, 100, 1, 1}, white);
        return {static_cast<float>(list.at(0).place.x - 100), static_cast<float>(list.at(0).place.y - 100)};
    }
};

TEST_CASE_METHOD(Show, "Particles wait out their delay, fade and are gone when their life ends") {
    effects.burst({.count = 7, .life = {20, 20}, .delay = {5, 5}}, {400, 400});
    CHECK(after(4).empty());
    CHECK(after(1).size() == 7);
    CHECK(after(10).at(0).opacity == 255);
    CHECK(after(5).at(0).opacity == 128);
    CHECK(after(5).empty());
}

TEST_CASE_METHOD(Show, "A particle follows its heading and gravity, also between ticks") {
    effects.burst({.speed = {10, 10}, .spread = 0, .gravity = {0, 2}}, {103, 103});
    CHECK(after(3).at(0).place == PixelRect{130, 112, 6, 6});
    CHECK(after(0, 0.5F).at(0).place == PixelRect{135, 115, 6, 6});
}

TEST_CASE_METHOD(Show, "An animation shows its frames in order, for equal times") {
    static constexpr std::array<std::string_view, 2> frames{"shell/logo", "shell/trophy"};
    effects.burst({.frames = frames, .life = {10, 10}, .fade_from = 1}, {400, 400});
    for (std::size_t age = 0; age < 10; ++age) {
        after(age == 0 ? 0 : 1, 0.9F);
        REQUIRE(places_of(frames.at(age / 5)).size() == 1);
    }
}

TEST_CASE_METHOD(Show, "No number of bursts makes the particles unbounded") {
    for (int burst = 0; burst < 100; ++burst) effects.burst({.count = 100}, {400, 400});
    CHECK(after(1).size() == 1200);
}

TEST_CASE_METHOD(Show, "Floating text rises and is gone within a second") {
    effects.float_text("+200", {400, 400}, white);
    const int first = after(10).at(0).place.y;
    CHECK(shows_text("+200"));
    CHECK(after(20).at(0).place.y < first);
    CHECK(after(30).empty());
}

TEST_CASE_METHOD(Show, "The strongest shake wins, spares a calm canvas and ends in half a second") {
    effects.shake(12);
    effects.shake(3);
    after(1);
    CHECK(length(shake_offset(false)) == Approx(12).margin(1));
    CHECK(shake_offset(true) == Vec2{});
    after(29);
    CHECK(shake_offset(false) == Vec2{});
}

TEST_CASE("Easing curves run from 0 to 1, and a wobble from 1 to rest") {
    for (const auto curve : {ease_in, ease_out, ease_in_out, ease_out_back}) {
        CHECK(curve(progress(-5, 10)) == Approx(0).margin(1e-6));
        CHECK(curve(progress(15, 10)) == 1);
    }
    CHECK(ease_out_back(0.58F) == Approx(1.1).margin(0.005));
    CHECK(wobble(0) == 1);
    CHECK(wobble(1) == 0);
    CHECK(pulse(45, 30) == Approx(1));
}

}  // namespace
}  // namespace arcade::gfx
