#include "arcade/core/command_log.hpp"

#include "arcade/core/random.hpp"
#include "support/catch.hpp"

namespace arcade {
namespace {

Command any_command(Random& random) {
    Command command;
    command.plays_on = random.chance(0.1F);
    for (Input& input : command.seats) {
        if (random.chance(0.3F)) continue;
        for (int count = random.below(5); count > 0; --count) {
            input.held.add(static_cast<Action>(random.below(action_count)));
            input.pressed.add(static_cast<Action>(random.below(action_count)));
        }
        for (float* number : {&input.move.x, &input.move.y, &input.drag.x, &input.drag.y, &input.tilt})
            *number = random.between(-20, 20);
        if (random.chance(0.5F)) input.pointer = input.drag * 70;
    }
    return command;
}

bool are_alike(const Command& a, const Command& b) {
    return a.plays_on == b.plays_on &&
           std::ranges::equal(a.seats, b.seats, [](const Input& x, const Input& y) {
               return std::ranges::equal(x.held, y.held) && std::ranges::equal(x.pressed, y.pressed) &&
                      x.move == y.move && x.pointer == y.pointer && x.drag == y.drag && x.tilt == y.tilt;
           });
}

}  // namespace

TEST_CASE("A log gives back each command as the rules saw it, wherever it is cut into pieces") {
    Random random(3);
    LogWriter log;
    std::vector<Command> seen;
    std::vector<std::string> pieces;
    Command command;
    for (int tick = 0; tick < 3000; ++tick) {
        if (random.chance(0.4F)) command = any_command(random);
        seen.push_back(rounded(command));
        log.add(command);
        if (random.chance(0.05F) || tick == 2999) pieces.push_back(log.take_piece());
    }
    std::vector<Command> read;
    for (LogReader reader(pieces); const auto next = reader.next();) read.push_back(*next);
    CHECK(std::ranges::equal(seen, read, are_alike));
}

TEST_CASE(
    "Rounding keeps the order of presses, moves a place by a 32nd of a unit at most, and is done once") {
    Random random(4);
    for (int round = 0; round < 500; ++round) {
        const Command command = any_command(random);
        const Command once = rounded(command);
        REQUIRE(are_alike(rounded(once), once));
        const Input& before = command.seats.back();
        const Input& after = once.seats.back();
        REQUIRE(std::ranges::equal(before.pressed, after.pressed));
        REQUIRE(std::ranges::is_permutation(before.held, after.held));
        REQUIRE(before.pointer.has_value() == after.pointer.has_value());
        REQUIRE(std::abs(before.pointer.value_or(Vec2{}).x - after.pointer.value_or(Vec2{}).x) <= 1.F / 32);
    }
}

TEST_CASE("A minute with one key held takes a few bytes") {
    LogWriter log;
    for (int tick = 0; tick < 60 * ticks_per_second; ++tick) log.add(Input{.held = {Action::fire}});
    CHECK(log.take_piece().size() <= 8);
}

TEST_CASE("A log that is cut off in a stretch is refused") {
    Random random(5);
    LogWriter log;
    log.add(any_command(random));
    const std::string whole = log.take_piece();
    for (std::size_t length = 1; length < whole.size(); ++length) {
        const std::array pieces{whole.substr(0, length)};
        REQUIRE_THROWS_AS(LogReader(pieces).next(), std::runtime_error);
    }
}

}  // namespace arcade
