#pragma once

#include "games/snake/rules/round.hpp"

namespace arcade::snake {

/// A run of one round: the classic mode and the remixes.
struct Solo {
    Setup only;

    [[nodiscard]] Setup setup() const { return only; }
    [[nodiscard]] static Outcome settle(const Round& round) { return round.outcome(); }
    [[nodiscard]] static Score score(const Round& round) { return round.score(); }
    void serialize(auto& /*archive*/) {}
};

struct RemixPace {
    std::string_view id;
    Pace pace;
};

struct RemixLawn {
    std::string_view id;
    Board board;
};

inline constexpr std::array remix_paces{RemixPace{"steady", {200, 120, 4}}, RemixPace{"brisk", {140, 80, 3}},
                                        RemixPace{"wild", {95, 60, 1}}};
inline constexpr std::array remix_lawns{RemixLawn{"small", {18, 12}}, RemixLawn{"medium", {24, 16}},
                                        RemixLawn{"large", {36, 24}}};

[[nodiscard]] inline Setup remix_setup(Pace pace, Board board, Twists twists) {
    return {.board = board,
            .body = starting_body({4, board.rows / 2}, Direction::right),
            .twists = twists,
            .pace = pace};
}

}  // namespace arcade::snake
