
#include <print>

#include "range.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

struct Figures {
    int clears = 0;
    int damage = 0;
};

/// Prints a row of the manual's table.
Figures measure(Difficulty difficulty, std::uint64_t first_seed, int seeds, std::string_view ship) {
    Figures sum;
    std::map<std::string_view, int> losses;
    Score ticks = 0;
    for (int index = 0; index < seeds; ++index) {
        const Campaign rules =
            flown(spec_for("campaign", difficulty, first_seed + static_cast<std::uint64_t>(index), ship));
        sum.damage += rules.statistics().damage_taken;
        ticks += rules.elapsed_ticks();
        ++(rules.outcome() == Outcome::won ? sum.clears : losses[id_of(rules.checkpoint().place)]);
    }
    std::print("{} {}: {} of {} cleared, mean damage {:.1f} in {} s;", ship,
               row_of(difficulty_names, difficulty), sum.clears, seeds, 1.0 * sum.damage / seeds,
               ticks / seeds / ticks_per_second);
    for (const auto& [place, count] : losses) std::print(" {} lost after {}", count, place);
    std::print("\n");
    return sum;
}

}  // namespace

TEST_CASE("the computer player clears easy and normal, and is hurt more on insane") {
    const auto seed = GENERATE(as<std::uint64_t>{}, 501, 502);
    const Campaign normal = flown(spec_for("campaign", Difficulty::normal, seed));
    CHECK(flown(spec_for("campaign", Difficulty::easy, seed)).outcome() == Outcome::won);
    CHECK(normal.outcome() == Outcome::won);
    CHECK(flown(spec_for("campaign", Difficulty::insane, seed)).statistics().damage_taken >
          normal.statistics().damage_taken);
}

TEST_CASE("a ship that holds fire and never moves loses normal in stage 1 or 2") {
    const ShipModel ship = GENERATE(from_range(ship_models));
    Campaign rules = Parts::start(
        spec_for("campaign", Difficulty::normal, GENERATE(as<std::uint64_t>{}, 1, 2, 3), ship.id));
    run(rules, longest_run, trigger);
    CHECK(rules.outcome() == Outcome::lost);
    CHECK(rules.stage_number() <= 2);
}

TEST_CASE("the campaign is fair over 20 seeds", "[.long][fairness]") {
    const auto over_seeds = [](Difficulty difficulty) { return measure(difficulty, 9001, 20, "falcon"); };
    const Figures easy = over_seeds(Difficulty::easy);
    const Figures normal = over_seeds(Difficulty::normal);
    const Figures hard = over_seeds(Difficulty::hard);
    const Figures insane = over_seeds(Difficulty::insane);
    CHECK(easy.clears == 20);
    CHECK(normal.clears >= 16);
    CHECK(insane.clears <= 10);
    CHECK(easy.damage < normal.damage);
    CHECK(normal.damage < hard.damage);
    CHECK(hard.damage < insane.damage);
}

TEST_CASE("every ship can clear normal", "[.long][ships]") {
    CHECK(measure(Difficulty::normal, 9001, 20, GENERATE("rapier", "bison")).clears >= 16);
}

TEST_CASE("the figures on the seeds that the stages are tuned with", "[.tuning]") {
    measure(GENERATE(Difficulty::easy, Difficulty::normal, Difficulty::hard, Difficulty::insane), 1, 20,
            "falcon");
}

}  // namespace arcade::thunder
