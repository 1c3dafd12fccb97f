#include "games/thunder/lobby/hangar.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/layout.hpp"
#include "support/catch.hpp"
#include "support/fake_services.hpp"

namespace arcade::thunder {

TEST_CASE("the chooser offers the places that have been reached, at any size and in any language") {
    testing::FakeServices services(GENERATE(from_range(lang::codes)));
    services.window = GENERATE(Vec2{480, 480}, Vec2{1280, 720});
    const int reached = GENERATE(0, 5, 12, 999);
    services.bests["reached"] = reached;
    Hangar hangar(services);
    hangar.open_chooser("practice", {}, "start");
    const std::vector<ui::Target> targets = services.compose();
    CHECK(std::ssize(targets) == 1 + std::clamp(reached, 1, 12));
    for (const ui::Target& target : targets)
        CHECK(std::min(target.box.width, target.box.height) >= ui::touch_size);
}

TEST_CASE("practice starts at the place picked, and does not rank") {
    testing::FakeServices services;
    services.bests["reached"] = 5;
    Hangar hangar(services);
    hangar.open_chooser("practice", {}, "start");
    services.press("start-scorpion");
    CHECK(services.screen_name().empty());
    hangar.repair("practice", services.choices);
    CHECK(hangar.describe("practice", services.choices, "start") == "Scorpion");
    CHECK(hangar.start({"practice", services.choices})->detail()["checkpoint"] == "scorpion");
    CHECK_FALSE(hangar.ranks("practice", services.choices));
    CHECK(hangar.ranks("boss-rush", {}));
}

TEST_CASE("a remembered place that is unknown or not reached gives way to the first") {
    testing::FakeServices services;
    services.bests["reached"] = 5;
    Choices choices{{"start", GENERATE("behemoth", "atlantis")}};
    Hangar(services).repair("practice", choices);
    CHECK(choices.at("start") == "coast");
}

TEST_CASE("the stage flag starts anywhere, reached or not, until the ready screen picks anew") {
    testing::FakeServices services;
    Hangar hangar(services);
    Choices choices;
    CHECK_THROWS_AS(hangar.take_flags({{"stage", "5"}}, "campaign", choices), std::invalid_argument);
    hangar.take_flags({{"stage", GENERATE("3", "widow")}}, "campaign", choices);
    CHECK(hangar.start({"campaign", choices})->detail()["stage"] == 3);
    CHECK_FALSE(hangar.ranks("campaign", choices));
    hangar.repair("campaign", choices);
    CHECK(hangar.start({"campaign", choices})->detail()["stage"] == 1);
    CHECK(hangar.ranks("campaign", choices));
}

}  // namespace arcade::thunder
