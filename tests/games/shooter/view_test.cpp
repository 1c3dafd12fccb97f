#include "games/shooter/view/preloader.hpp"
#include "games/shooter/view/sparks.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::shooter {

TEST_CASE("a preloader pins each picture once, and lets go of those that are past") {
    Preloader preloader;
    preloader.add({"shooter/shield", {200, 200}}, {}, 10);
    preloader.add({"shooter/hazard", {100, 100}});
    preloader.add({"shooter/hazard", {100, 100}});
    testing::Sketchpad pad;
    const auto widths_pinned = [&](int tick, float scale) {
        preloader.pin(pad.canvas({480, 800}).inside({0, 0, scale * 100, 800}, {100, 100}), tick);
        std::vector<int> widths;
        for (const gfx::Image& image : pad.preload()->images) widths.push_back(image.size.width);
        return widths;
    };
    CHECK(widths_pinned(0, 1) == std::vector{200, 100});
    pad.preload()->made = 1;
    CHECK(widths_pinned(10, 1) == std::vector{200, 100});
    CHECK(preloader.share_made() == 0.5F);
    CHECK(widths_pinned(11, 1) == std::vector{100});
    CHECK(widths_pinned(12, 2) == std::vector{200});
}

TEST_CASE("a score stays on the field as it rises from a corner") {
    constexpr Vec2 field{480, 800};
    gfx::Effects effects;
    float_score(effects, field, 160'000, GENERATE(Vec2{0, 0}, Vec2{480, 800}), gfx::white,
                GENERATE(18.F, 44.F));
    for (int tick = 0; tick < 40; ++tick) effects.tick();
    testing::Sketchpad pad;
    effects.draw(pad.canvas(field), 1);
    CHECK(pad.list.at(0).visible == pad.list.at(0).place);
}

}  // namespace arcade::shooter
