#include "headless.hpp"
#include "support/catch.hpp"

namespace arcade::testing {

TEST_CASE("A key shows in the pixels of the very next frame") {
    using Move = std::pair<std::string, std::string>;
    const Move move = GENERATE(Move{"plane", "Left"}, Move{"fruit", "Left"}, Move{"snake", "Up"},
                               Move{"brick", "Left"}, Move{"thunder", "Left"});
    CAPTURE(move.first);
    const auto next_frame = [&](bool with_key) {
        Headless program({"--game", move.first, "--window", "480x480"});
        for (int waited = 0; waited < (move.first == "thunder" ? 600 : 30); ++waited)
            program.application.tick();
        program.frames(1);
        if (with_key) program.devices.key(move.second, true);
        program.frames(1);
        return Headless::shown_pixels();
    };
    const std::string untouched = next_frame(false);
    CHECK((next_frame(false) == untouched));
    CHECK((next_frame(true) != untouched));
}

}  // namespace arcade::testing
