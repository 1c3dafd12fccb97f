#include <format>
#include <print>
#include <set>

#include <nlohmann/json.hpp>

#include "games/plane/arcade/range.hpp"
#include "games/plane/descriptor.hpp"
#include "games/plane/showing.hpp"
#include "games/plane/view/arcade/view.hpp"
#include "games/shooter/picture_watch.hpp"
#include "games/shooter/unattended.hpp"
#include "support/allocations.hpp"

namespace arcade::plane::arcade_mode {
namespace {

/// The lengths in minutes of `count` runs from `first_seed` on, shortest first.
std::vector<double> minutes_of_runs(Skill skill, std::uint64_t first_seed, std::uint64_t count) {
    std::vector<double> minutes;
    for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
        Arcade rules({.seed = seed});
        autoplay(rules, skill);
        REQUIRE(rules.outcome() == Outcome::lost);
        minutes.push_back(rules.statistics().ticks / (60.0 * ticks_per_second));
    }
    std::ranges::sort(minutes);
    return minutes;
}

/// Plays a run to its end through the shell's interface, and shows a frame every `period` ticks.
std::set<std::string_view> sounds_of_run(game::Game& run, int period) {
    std::set<std::string_view> heard;
    sound::Cues cues;
    for (int tick = 0, after_end = 0; after_end < 120 && tick < half_an_hour; ++tick) {
        cues.clear();
        run.tick(run.autoplay(), cues);
        for (const sound::Cue& cue : cues) heard.insert(cue.effect);
        if (run.simulation().outcome() == Outcome::lost) ++after_end;
        if (tick % period != 0) continue;
        show_everything(run);
        REQUIRE_NOTHROW(assets::get("audio/music/", run.view().music()));
    }
    return heard;
}

}  // namespace

TEST_CASE("A typical arcade run lasts about three minutes, and a great one about ten") {
    CHECK(minutes_of_runs(typical_skill, 500, 9)[4] == Approx(3).margin(1));
    CHECK(minutes_of_runs(great_skill, 500, 9)[4] == Approx(10).margin(2.5));
}

TEST_CASE("A plane that holds fire and never moves is soon lost") {
    Arcade rules({.seed = GENERATE(range<std::uint64_t>(1, 9))});
    fly(rules, 2 * 60 * ticks_per_second, trigger);
    CHECK(rules.outcome() == Outcome::lost);
}

TEST_CASE("The arcade rules allocate nothing in any tick") {
    Arcade rules({.seed = 3});
    Pilot pilot(rules);
    std::size_t made = 0;
    while (rules.outcome() == Outcome::undecided) {
        const Input input = pilot.decide();
        const std::size_t before = testing::allocations;
        rules.tick(input);
        made += testing::allocations - before;
    }
    CHECK(rules.statistics().bosses >= 3);
    CHECK(made == 0);
}

TEST_CASE("Once a boss has been beaten, beating it again allocates nothing, effects and sounds included") {
    const Sky start{.player = {.weapon = Weapon::homing, .grade = 3, .safety_left = 9999}, .level = 14};
    Arcade rules({}, start);
    View view(rules);
    sound::Cues cues;
    const auto allocations_in_a_fight = [&] {
        rules = Arcade({}, start);
        std::size_t made = 0;
        for (; rules.sky().level < 17; cues.clear()) {
            rules.tick(trigger);
            const std::size_t before = testing::allocations;
            view.tick(cues);
            made += testing::allocations - before;
        }
        return made;
    };
    CHECK(allocations_in_a_fight() > 0);
    CHECK(allocations_in_a_fight() == 0);
    CHECK(rules.statistics().bosses == 1);
}

TEST_CASE("After a run's first two seconds, every large picture is asked for shortly before it is shown") {
    const lang::Language language("en");
    Arcade rules({.seed = 3});
    Pilot pilot(rules);
    View view(rules);
    testing::Sketchpad pad;
    testing::PictureWatch watch;
    sound::Cues cues;
    for (; rules.outcome() == Outcome::undecided && rules.sky().level < 16; cues.clear()) {
        rules.tick(pilot.decide());
        view.tick(cues);
        view.draw(pad.canvas(field_size), {language});
        watch.note(pad);
    }
    CHECK(watch.shown.contains("art/plane/bosses/manta"));
    CAPTURE(watch.surprises);
    CHECK(watch.surprises.empty());
}

TEST_CASE("A whole arcade run has all its art, phrases and sounds in each language") {
    game::Game run(descriptor().start({.mode = "arcade", .seed = 3}));
    for (const std::string_view effect : sounds_of_run(run, 41))
        CHECK_NOTHROW(assets::get("audio/effects/", effect));
    CHECK(run.simulation().detail()["player"]["hp"] == 0);
}

TEST_CASE("Every attack of a boss has its name in each language") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    for (const BossKind& boss : boss_kinds()) {
        for (const BossPhase& phase : boss.phases) {
            for (const Move& move : phase.moves) CHECK_NOTHROW(language(move.name));
        }
    }
}

TEST_CASE("Each of the plane's achievements is earned by playing, and none at the start") {
    const game::Descriptor game = descriptor();
    game::Game run(game.start({.mode = "arcade", .seed = 3}));
    const auto is_earned = [&](const game::Achievement& award) {
        Tallies tallies;
        run.simulation().tally(tallies);
        return std::ranges::any_of(tallies, [&](const Tally& tally) {
            return tally.id == award.tally && tally.count >= award.goal;
        });
    };
    CHECK(std::ranges::none_of(game.achievements, is_earned));
    sounds_of_run(run, half_an_hour);
    CHECK(game.achievements.size() == 7);
    for (const game::Achievement& award : game.achievements) {
        CAPTURE(award.id);
        CHECK(is_earned(award));
        CHECK_NOTHROW(assets::get("art/plane/awards/", award.id));
        for (const std::string_view code : lang::codes) {
            for (const char* end : {"", ".how"})
                CHECK_NOTHROW(lang::Language(code)(std::format("plane.award.{}{}", award.id, end)));
        }
    }
}

TEST_CASE("Run lengths", "[.long][lengths]") {
    for (const auto& [name, skill] : {std::pair{"typical", typical_skill}, std::pair{"great", great_skill}}) {
        const auto minutes = minutes_of_runs(skill, 1000, 50);
        std::print("{}: shortest {:.1f}, quartiles {:.1f} {:.1f} {:.1f}, longest {:.1f} minutes\n", name,
                   minutes[0], minutes[12], minutes[25], minutes[37], minutes[49]);
    }
}

TEST_CASE("Fifty unattended runs of each mode end by themselves", "[.long][unattended]") {
    const std::string mode = GENERATE("arcade", "classic");
    testing::check_unattended_runs(
        mode, [&](std::size_t index) { return descriptor().start({.mode = mode, .seed = 2000 + index}); });
}

}  // namespace arcade::plane::arcade_mode
