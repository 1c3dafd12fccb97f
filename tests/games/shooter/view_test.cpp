#include "games/shooter/view/preloader.hpp"
#include "games/shooter/view/sparks.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::shooter {

TEST_CASE("a preloader asks for one picture a tick, and lets go of those that are past") {
    Preloader preloader;
    preloader.add({"shooter/shield", {200, 200}}, {}, 10);
    preloader.add({"shooter/hazard", {200, 200}});
    preloader.add({"shooter/hazard", {200, 200}});
    CHECK(preloader.size() == 2);
    testing::Sketchpad pad;
    const auto times_asked = [&](std::string_view art, int from) {
        std::size_t times = 0;
        // As at 30 frames a second.
        for (int tick = from; tick < from + 6; tick += 2) {
            preloader.keep_ready(pad.canvas({480, 800}), tick);
            CHECK(pad.list.size() <= 1);
            times += pad.places_of(art).size();
        }
        return times;
    };
    CHECK(times_asked("shooter/shield", 0) == 1);
    CHECK(times_asked("shooter/shield", 12) == 0);
    CHECK(times_asked("shooter/hazard", 12) == 1);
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
