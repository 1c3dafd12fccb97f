#include "games/thunder/lobby/lobby.hpp"

#include <nlohmann/json.hpp>

#include "arcade/ui/layout.hpp"
#include "games/thunder/descriptor.hpp"
#include "support/catch.hpp"
#include "support/fake_services.hpp"

namespace arcade::thunder {

TEST_CASE("the chooser offers the places that have been reached, at any size and in any language") {
    testing::FakeServices services(GENERATE(from_range(lang::codes)));
    services.window = GENERATE(Vec2{480, 480}, Vec2{1280, 720});
    const int reached = GENERATE(0, 5, 12, 999);
    services.bests["reached"] = reached;
    const auto lobby = make_lobby(services.services);
    lobby->open_chooser("practice", {}, "start");
    const std::vector<ui::Target> targets = services.compose();
    CHECK(std::ssize(targets) == 1 + std::clamp(reached, 1, 12));
    for (const ui::Target& target : targets)
        CHECK(std::min(target.box.width, target.box.height) >= ui::touch_size);
}

TEST_CASE("practice starts at the place picked, and earns nothing") {
    testing::FakeServices services;
    services.bests["reached"] = 5;
    const auto lobby = make_lobby(services.services);
    lobby->open_chooser("practice", {}, "start");
    services.press("start-scorpion");
    CHECK(services.screen_name().empty());
    lobby->repair("practice", services.choices);
    CHECK(lobby->describe("practice", services.choices, "start") == "Scorpion");
    CHECK(descriptor().start({.mode = "practice", .choices = services.choices})->detail()["checkpoint"] ==
          "scorpion");
    for (const game::Mode& mode : descriptor().modes) CHECK(mode.is_practice == (mode.id == "practice"));
}

TEST_CASE("the lobby lists every place, reached or not") {
    testing::FakeServices services;
    const std::vector<std::string> places = make_lobby(services.services)->values_of("start");
    CHECK(places.size() == 12);
    CHECK(std::ranges::contains(places, "eclipse"));
}

TEST_CASE("a remembered place that is unknown or not reached gives way to the first") {
    testing::FakeServices services;
    services.bests["reached"] = 5;
    Choices choices{{"start", GENERATE("behemoth", "atlantis")}};
    make_lobby(services.services)->repair("practice", choices);
    CHECK(choices.at("start") == "coast");
}

TEST_CASE("the stage flag gives a practice run a start point anywhere, reached or not") {
    testing::FakeServices services;
    const auto lobby = make_lobby(services.services);
    const game::Descriptor thunder = descriptor();
    const RunSpec plain = game::spec_for(thunder, GENERATE("campaign", "practice", "boss-rush"));
    RunSpec flagged = plain;
    CHECK_THROWS_AS(lobby->take_flags({{"stage", "5"}}, flagged), std::invalid_argument);
    lobby->take_flags({{"stage", GENERATE("3", "widow")}}, flagged);
    CHECK(thunder.start(flagged)->detail()["stage"] == 3);
    CHECK(thunder.start(plain)->detail()["stage"] == 1);
    if (plain.mode == "boss-rush") CHECK(thunder.start(flagged)->detail()["checkpoint"] == "widow");
    CHECK(std::ranges::find(thunder.flags, "stage", &game::Flag::name)->effect ==
          game::Flag::Effect::starts_practice);
}

}  // namespace arcade::thunder
