#include "games/fruit/parts.hpp"
#include "scenes.hpp"
#include "support/last_tick.hpp"

namespace arcade::fruit {

TEST_CASE("an overflow is blamed on the fruit that stayed over the line") {
    std::vector<Placement> fruits = tall_tower(100);
    fruits.push_back(on_floor(9, 370));
    Parts::Rules rules{Rules(Setup{.fruits = fruits}), picture_sets.front()};
    CHECK(Parts::milestones(rules).deaths == 0);
    const testing::LastTick last = testing::lose<Parts>(rules);
    REQUIRE(last.is_traceable(1));
    CHECK(last.culprit->shape.centre == rules.pile().fruits()[3].now.at);
    CHECK(Parts::milestones(rules).deaths == 1);
}

TEST_CASE("each new highest fruit from level 6 is a milestone") {
    const auto [merging, milestones] = GENERATE(table<int, int>({{4, 0}, {5, 1}, {6, 2}}));
    Parts::Rules rules{Rules(Setup{.fruits = tower(240, {merging, merging})}), picture_sets.front()};
    run_ticks(rules, 10);
    CHECK(Parts::milestones(rules).levels == milestones);
}

}  // namespace arcade::fruit
