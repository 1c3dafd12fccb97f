#pragma once

#include <print>

#include "arcade/game/game.hpp"
#include "support/catch.hpp"
#include "support/heap.hpp"
#include "support/sketchpad.hpp"

namespace arcade::testing {

/// Plays for up to half an hour, with a frame drawn now and then. Returns whether the run ended.
inline bool ends_by_itself(game::Game run, bool is_piloted, const lang::Language& language) {
    Sketchpad pad;
    sound::Cues cues;
    for (int tick = 0; tick < 30 * 60 * ticks_per_second && run.simulation().outcome() == Outcome::undecided;
         ++tick) {
        cues.clear();
        run.tick(is_piloted ? run.autoplay() : Input{}, cues);
        if (tick % 97 == 0) run.view().draw(pad.canvas(run.simulation().field()), {language});
    }
    return run.simulation().outcome() != Outcome::undecided;
}

/// Plays the simulations that `start(0)` to `start(49)` make: every fifth with no input, and the rest by the
/// computer player. All must end, and leave the heap as the first five did.
template <class Start>
void check_unattended_runs(std::string_view mode, Start start) {
    constexpr std::size_t runs = 50;
    constexpr std::size_t warming_runs = 5;
    // The C library counts the freed blocks that it keeps at hand as in use; the sanitizer is exact.
    constexpr std::ptrdiff_t slack = 16 << 10;
    const lang::Language language("en");
    std::size_t ended = 0;
    std::ptrdiff_t warm = 0;
    for (std::size_t index = 0; index < runs; ++index) {
        if (index == warming_runs) warm = heap_in_use();
        if (ends_by_itself(game::Game(start(index)), index % 5 != 0, language)) ++ended;
    }
    const std::ptrdiff_t growth = heap_in_use() - warm;
    std::print("{}: {} of {} runs ended; the heap grew by {} bytes\n", mode, ended, runs, growth);
    CHECK(ended == runs);
    CHECK(growth <= slack);
}

}  // namespace arcade::testing
