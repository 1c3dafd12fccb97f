#include "games/snake/rules/match.hpp"

namespace arcade::snake {
namespace {

Cell half_turned(Cell cell, Board board) {
    return {board.columns - 1 - cell.x, board.rows - 1 - cell.y};
}

/// Each odd seat's start is the one before it, turned half round the middle of the board.
Chain start_of(std::size_t seat, Board board) {
    const std::array<Cell, 3> heads{
        {{5, board.rows / 2 - 2}, {board.columns / 3, board.rows - 5}, {board.columns / 3 + 3, 4}}};
    constexpr std::array headings{Direction::right, Direction::up, Direction::down};
    const Cell head = heads.at(seat / 2);
    const Direction heading = headings.at(seat / 2);
    if (seat % 2 == 0) return starting_body(head, heading);
    return starting_body(half_turned(head, board), opposite(heading));
}

/// Each round has its own garden, the same when turned half round, so that it favours no seat over its
/// opposite.
void lay_out(Setup& setup, int round) {
    const Board board = setup.board;
    const auto plant = [&](Cell cell, Direction way, int length) {
        for (; length > 0; --length, cell = cell + way)
            setup.hedges.insert(setup.hedges.end(), {cell, half_turned(cell, board)});
    };
    if (round == 2 || round == 5) plant({board.columns / 2 - 2, board.rows / 2}, Direction::right, 4);
    if (round == 3 || round == 5) {
        for (const Cell end : {Cell{4, 4}, Cell{4, board.rows - 5}})
            setup.portals.push_back({end, half_turned(end, board)});
    }
    if (round >= 4) {
        plant({2, 2}, Direction::right, 4);
        plant({2, 3}, Direction::down, 2);
        plant({2, board.rows - 3}, Direction::right, 4);
        plant({2, board.rows - 4}, Direction::up, 2);
    }
}

}  // namespace

Match::Match(std::size_t people, std::size_t rivals)
    : people_(people), standings_(std::clamp<std::size_t>(people + rivals, 2, most_snakes)) {}

Setup Match::setup() const {
    constexpr std::array<Board, 3> boards{{{24, 16}, {30, 20}, {36, 24}}};
    const std::size_t snakes = standings_.size();
    const Board board = boards.at((snakes - 1) / 2);
    Setup setup{.board = board,
                .body = start_of(0, board),
                .people = people_,
                .pace = {140, 140, 0},
                .growth = 3,
                .fruit_count = static_cast<int>(snakes / 2 + 1),
                .countdown = 90,
                .spurt_tick = spurt_tick};
    for (std::size_t seat = 1; seat < snakes; ++seat) setup.others.push_back(start_of(seat, board));
    lay_out(setup, rounds_ + 1);
    return setup;
}

Outcome Match::settle(const Round& round) {
    for (std::size_t seat = 0; seat < standings_.size(); ++seat)
        standings_[seat].points += round.players()[seat].points;
    if (const auto winner = round.survivor()) {
        ++standings_[*winner].wins;
        standings_[*winner].points += round_score;
    }
    if (++rounds_ < most_rounds && std::ranges::max(standings_, {}, &Standing::wins).wins < wins_needed)
        return Outcome::undecided;
    return leader().value_or(people_) < people_ ? Outcome::won : Outcome::lost;
}

Score Match::score(const Round& round) const {
    Score best = 0;
    for (std::size_t seat = 0; seat < people_; ++seat)
        best = std::max(best, standings_[seat].points + (round.is_over() ? 0 : round.players()[seat].points));
    return best;
}

std::optional<std::size_t> Match::leader() const {
    const auto best = std::ranges::max_element(standings_, {}, &Standing::rank);
    if (std::ranges::count(standings_, best->rank(), &Standing::rank) > 1) return std::nullopt;
    return static_cast<std::size_t>(best - standings_.begin());
}

}  // namespace arcade::snake
