#include "games/fruit/rules/tilt.hpp"

#include <limits>

#include "show.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

const Input tilting_right{.held = {Action::tilt_right}};

/// What the fruit in the crate are worth in fruit of the first level, which merging does not change.
int worth_of(const Rules& rules) {
    int worth = 0;
    for (const Fruit& fruit : rules.pile().fruits()) worth += 1 << (fruit.level - 1);
    return worth;
}

TEST_CASE("sideways gravity is -2x/10 of the downward beyond 1 m/s², and at most half") {
    const auto [tilt, share] = GENERATE(table<float, float>({{0, 0},
                                                             {1, 0},
                                                             {-1, 0},
                                                             {1.5F, -0.3F},
                                                             {-2, 0.4F},
                                                             {9.8F, -0.5F},
                                                             {-1e30F, 0.5F},
                                                             {std::numeric_limits<float>::quiet_NaN(), 0}}));
    Rules rules(Setup{.can_tilt = true, .fruits = {{1, {.at = {240, 86}}}}});
    run_ticks(rules, 30, {.tilt = tilt});
    const Vec2 velocity = rules.pile().fruits().front().now.velocity * 60;
    CHECK(velocity.x == Approx(800 * share).margin(0.5));
    CHECK(velocity.y == Approx(800).margin(0.5));
}

TEST_CASE("keys and buttons tilt fully, overrule the sensor, and cancel each other") {
    CHECK(pull_of({.held = {Action::tilt_left}, .tilt = -5}) == -0.5F);
    CHECK(pull_of(tilting_right) == 0.5F);
    CHECK(pull_of({.held = {Action::tilt_left, Action::tilt_right}}) == 0);
}

TEST_CASE("only with tilt on does a tilt wake the pile, lean the crate and have buttons") {
    const bool can_tilt = GENERATE(true, false);
    Show show({.can_tilt = can_tilt, .fruits = {on_floor(3, 240)}}, {});
    show.play(90);
    const int upright = show.pad.places_of("fruit/crate/floor").front().height;
    show.input = tilting_right;
    show.play(60);
    CHECK((show.rules.pile().fruits().front().now.at.x > 400) == can_tilt);
    CHECK((show.pad.places_of("fruit/crate/floor").front().height > upright + 25) == can_tilt);
    CHECK(show.view.hud({show.language}).buttons.size() == (can_tilt ? 2U : 0U));
    CHECK((show.view.hud({show.language}).prompt == "fruit.tilt-prompt") == can_tilt);
}

TEST_CASE("under tilt the aim guide ends where the fruit lands") {
    const Input tilted{.tilt = GENERATE(-2.5F, 1.2F, 2.5F)};
    const float low_corner = tilted.tilt > 0 ? 87 : 393;
    Rules rules(Setup{.can_tilt = true, .fruits = {on_floor(8, low_corner)}});
    run_ticks(rules, 5, tilted);
    const Vec2 guide = rules.pile().first_contact(rules.dropper().shape());
    rules.tick(Input{.pressed = {Action::fire}, .tilt = tilted.tilt});
    while (!rules.pile().fruits().back().has_landed) rules.tick(tilted);
    CAPTURE(tilted.tilt);
    CHECK(length(rules.pile().fruits().back().now.at - guide) < 10);
}

TEST_CASE("1,000 drops under violent tilt lose no fruit") {
    const Ladder ladder = GENERATE(from_range(ladders));
    constexpr Box room = united(crate, crate.moved({0, -headroom}));
    CAPTURE(ladder.mode);
    bool is_inside = true;
    for (int drops = 0; drops < 1000;) {
        Rules rules(Setup{.ladder = ladder, .can_tilt = true, .seed = static_cast<std::uint64_t>(drops)});
        Random random(static_cast<std::uint64_t>(drops), Stream::pilot);
        int dropped = 0;
        for (float tilt = 0; rules.outcome() == Outcome::undecided && drops < 1000;) {
            if (random.chance(0.06F)) tilt = random.between(-40, 40);
            Input input = careless(rules, random);
            input.tilt = tilt;
            const int held = rules.dropper().held();
            rules.tick(input);
            for (const Fruit& fruit : rules.pile().fruits()) {
                is_inside = is_inside && room.grown(-fruit.radius / 2).contains(fruit.now.at);
            }
            if (count_events<Dropped>(rules) == 0) continue;
            ++drops;
            dropped += 1 << (held - 1);
        }
        CHECK(worth_of(rules) == dropped);
    }
    CHECK(is_inside);
}

TEST_CASE("a pile under a steady tilt comes to rest") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U);
    Rules rules(Setup{.can_tilt = true, .seed = seed});
    Random random(seed, Stream::pilot);
    while (rules.dropper().drops() < 25) rules.tick(careless(rules, random));
    run_ticks(rules, 15 * ticks_per_second, tilting_right);
    REQUIRE(rules.outcome() == Outcome::undecided);
    for (const Fruit& fruit : rules.pile().fruits()) CHECK(fruit.now.at == fruit.before.at);
}

}  // namespace
}  // namespace arcade::fruit
