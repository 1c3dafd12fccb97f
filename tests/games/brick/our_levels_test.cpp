
#include <print>

#include "games/brick/pilot/pilot.hpp"
#include "games/brick/sets/files.hpp"
#include "level_play.hpp"

namespace arcade::brick {
namespace {

/// How many times the computer player returns the ball in clearing a level of ours.
int returns_to_clear(std::size_t level, std::uint64_t seed) {
    Levels game({.set = our_set(), .seed = seed, .start = {.level = level}});
    Pilot<LevelsOutlook> pilot(game);
    // The pilot is the same on every seed, so each run serves from a place of its own.
    game.tick(point_at(Random(seed).between(0, Level::field.x)));
    int returns = 0;
    while (game.phase() == Levels::Phase::playing) {
        game.tick(pilot.decide());
        returns += count_in<Returned>(game.events());
    }
    CAPTURE(level, seed);
    CHECK(game.statistics().cleared == 1);
    return returns;
}

}  // namespace

TEST_CASE("Our levels use every brick and bonus") {
    std::string bricks;
    std::string bonuses;
    for (const Level& level : our_set()->levels) {
        for (std::size_t cell = 0; cell < Level::cells; ++cell) {
            const Brick brick = brick_for(level.bricks.at(cell), {});
            bricks += level.bricks.at(cell);
            if (brick.stands && kind_of(brick).is_breakable()) bonuses += level.bonuses.at(cell);
            if (brick.stands && kind_of(brick).material == Material::seed) bricks += grown_symbols;
        }
    }
    for (const BrickKind& kind : brick_kinds) {
        CAPTURE(kind.symbol);
        CHECK(std::ranges::count(bricks, kind.symbol) > 0);
    }
    for (const BonusKind& kind : bonus_kinds) {
        CAPTURE(kind.id);
        CHECK(std::ranges::count(bonuses, static_cast<char>(kind.bonus)) > 0);
    }
}

TEST_CASE("Each five of our levels take more returns to clear than the five before", "[.long][difficulty]") {
    constexpr std::uint64_t runs = 60;
    std::array<double, 8> sums{};
    for (std::size_t level = 0; level < our_set()->levels.size(); ++level) {
        double returns = 0;
        for (std::uint64_t run = 0; run < runs; ++run)
            returns += returns_to_clear(level, runs * Catch::rngSeed() + run);
        std::print("{:2} {:5.1f} {}\n", level + 1, returns / runs, our_set()->levels[level].title);
        sums.at(level / 5) += returns;
    }
    CHECK(std::ranges::is_sorted(sums));
}

}  // namespace arcade::brick
