#include <map>

#include <nlohmann/json.hpp>

#include "games/fruit/descriptor.hpp"
#include "games/fruit/start_point.hpp"
#include "scenes.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

/// The tallies of some runs, kept as the shell keeps them.
struct Career {
    void record(const game::Simulation& run) {
        Tallies tallies;
        run.tally(tallies);
        for (const Tally& tally : tallies) {
            totals[tally.id] += tally.count;
            bests[tally.id] = std::max(bests[tally.id], tally.count);
        }
    }

    /// Takes up a run from `setup`, and lets it run on past any win.
    void let_settle(const Setup& setup, const Choices& choices = {}) {
        const nlohmann::json point = start_point_of({Rules(setup), picture_sets.front()});
        const auto run = descriptor().start(
            {.mode = std::string(setup.ladder.mode), .choices = choices, .start = point.dump()});
        for (int tick = 0; tick < 120; ++tick) run->tick(playing_on());
        record(*run);
    }

    /// Lets the computer play a run from its start, and on past a win until it has the award `sought`.
    Outcome play(const std::string& mode, std::uint64_t seed, std::string_view sought) {
        const auto run = descriptor().start({.mode = mode, .seed = seed});
        const game::Pilot pilot = run->pilot();
        for (int tick = 0; tick < twenty_minutes && run->outcome() == Outcome::undecided; ++tick)
            run->tick(pilot());
        const Outcome outcome = run->outcome();
        CHECK(outcome != Outcome::undecided);
        run->tick(playing_on());
        while (!sought.empty() && run->outcome() == Outcome::undecided && !would_have(*run, sought)) {
            for (int tick = 0; tick < ticks_per_second; ++tick) run->tick(pilot());
        }
        record(*run);
        return outcome;
    }

    [[nodiscard]] bool would_have(const game::Simulation& run, std::string_view id) const {
        Career after = *this;
        after.record(run);
        return after.has(id);
    }

    [[nodiscard]] bool has(std::string_view id) {
        const auto awards = descriptor().achievements;
        const game::Achievement award = *std::ranges::find(awards, id, &game::Achievement::id);
        return (award.over == game::Achievement::Over::one_run ? bests : totals)[award.tally] >= award.goal;
    }

    std::map<std::string_view, std::int64_t> totals;
    std::map<std::string_view, std::int64_t> bests;
};

TEST_CASE("rocking the crate through some runs earns the awards for merging") {
    Career career;
    for (std::uint64_t seed = 1; seed <= 20 && !career.has("harvest"); ++seed) {
        const auto run = descriptor().start({.mode = "big", .choices = {{"tilt", "on"}}, .seed = seed});
        for (int tick = 0; run->outcome() == Outcome::undecided; ++tick) {
            Input input = click_at(240);
            input.tilt = tick / 50 % 2 == 0 ? 2 : -2;
            run->tick(input);
        }
        career.record(*run);
    }
    for (const auto* award : {"first-merge", "chain", "sway", "harvest"}) CHECK(career.has(award));
}

TEST_CASE("the computer player wins each mode on some of 20 seeds, and earns the awards for winning") {
    const auto [mode, likely_seed] =
        GENERATE(table<std::string, int>({{"classic", 1}, {"reverse", 10}, {"small", 3}, {"big", 15}}));
    CAPTURE(mode);
    const std::string_view after_the_win = mode == "reverse" ? "vanish" : "";
    Career career;
    bool is_won = false;
    for (const std::uint64_t seed : twenty_seeds_from(static_cast<std::uint64_t>(likely_seed))) {
        is_won = career.play(mode, seed, after_the_win) == Outcome::won || is_won;
        if (is_won && (after_the_win.empty() || career.has(after_the_win))) break;
    }
    CHECK(is_won);
    CHECK(career.has("watermelon") == (mode == "classic"));
    CHECK(career.has("grape") == (mode == "reverse"));
    CHECK(career.has("vanish") == (mode == "reverse"));
}

TEST_CASE("a win earns its own mode's award and reveals its own theme's surprise") {
    const Ladder ladder = GENERATE(from_range(ladders));
    const std::string theme = GENERATE("fruit", "faces", "crests");
    Career career;
    career.let_settle({.ladder = ladder, .fruits = last_pair(ladder)}, {{"theme", theme}});
    CHECK(career.has("watermelon") == (ladder.mode == "classic"));
    CHECK(career.has("grape") == (ladder.mode == "reverse"));
    CHECK_FALSE(career.has("vanish"));
    CHECK(career.totals["tilted-merges"] == 0);
    CHECK(career.bests["surprise-face"] == (theme == "faces" ? 1 : 0));
    CHECK(career.bests["surprise-crest"] == (theme == "crests" ? 1 : 0));
}

TEST_CASE("a second watermelon that meets the first earns the vanishing award") {
    Career career;
    career.let_settle({.fruits = tower(240, {11, 10, 10})});
    CHECK(career.has("vanish"));
}

}  // namespace
}  // namespace arcade::fruit
