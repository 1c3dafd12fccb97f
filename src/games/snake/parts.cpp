#include "games/snake/parts.hpp"

#include <nlohmann/json.hpp>

#include "arcade/core/choices.hpp"
#include "games/snake/boards.hpp"
#include "games/snake/start_point.hpp"

namespace arcade::snake {
namespace {

Course course_for(const RunSpec& spec) {
    const Choices& choices = spec.choices;
    if (spec.mode == "maze") {
        return Maze(maze_boards(), spec.start.empty() ? Maze::Checkpoint{.board = chosen_board(choices)}
                                                      : read_start_point(spec.start));
    }
    if (spec.mode == "versus") {
        const auto rivals = number_in(chosen(choices, "rivals"), std::size_t{0}, Match::most_rivals);
        return Match(spec.seats, rivals.value_or(Match::most_rivals));
    }
    if (spec.mode != "remix") return Solo{};
    return Solo{remix_setup(chosen_row(remix_paces, choices, "pace").pace,
                            chosen_row(remix_lawns, choices, "lawn").board, chosen_twists(choices))};
}

nlohmann::json cells_json(std::span<const Cell> cells) {
    auto list = nlohmann::json::array();
    for (const Cell cell : cells) list.push_back({cell.x, cell.y});
    return list;
}

}  // namespace

Rules Parts::start(const RunSpec& spec) {
    // A start point is the start of a board, where a maze under way also waits.
    return Rules({spec.seed, spec.waits_for_input || !spec.start.empty()}, course_for(spec));
}

void Parts::tally(const Rules& rules, Tallies& tallies) {
    const Statistics& statistics = rules.statistics();
    const Match* match = rules.match();
    const bool beat_five = match && match->people() == 1 && match->standings().size() == Match::most_snakes &&
                           rules.outcome() == Outcome::won;
    tallies.insert(tallies.end(),
                   {{"fruit", statistics.fruit},
                    {"length", match ? 0 : statistics.longest},
                    {"boards", statistics.boards_cleared},
                    {"furthest", statistics.last_board_cleared},
                    {"cut-offs", statistics.cut_offs},
                    {"full-matches", beat_five ? 1 : 0},
                    {"mayhem-fruit", rules.round().setup().twists == mayhem.twists ? statistics.fruit : 0}});
}

std::string Parts::place(const Rules& rules, const lang::Language& language) {
    if (const Maze* maze = rules.maze())
        return language("snake.board-number", lang::number(maze->checkpoint().board));
    if (rules.match()) return language("snake.round-number", lang::number(rules.round_number()));
    return language("snake.length-number", lang::number(std::ssize(rules.round().snake().body())));
}

nlohmann::json Parts::detail(const Rules& rules) {
    const Round& round = rules.round();
    std::vector<Cell> food;
    for (const Item& item : round.garden().items) {
        if (item.kind == ItemKind::fruit) food.push_back(item.cell);
    }
    nlohmann::json detail{
        {"body", cells_json(round.snake().body())}, {"food", cells_json(food)}, {"step_ms", round.step_ms()}};
    if (const Maze* maze = rules.maze()) {
        detail.update({{"board", maze->checkpoint().board},
                       {"lives", maze->checkpoint().lives},
                       {"walls", cells_json(round.setup().hedges)}});
    } else if (const Match* match = rules.match()) {
        detail["round"] = rules.round_number();
        for (std::size_t seat = 0; const Snake& snake : round.garden().snakes) {
            detail["snakes"].push_back({{"body", cells_json(snake.body())},
                                        {"alive", snake.is_alive()},
                                        {"wins", match->standings()[seat++].wins}});
        }
    } else {
        detail["mix"] = mix_id(round.setup().twists);
    }
    return detail;
}

game::Milestones Parts::milestones(const Rules& rules) {
    const Round& round = rules.round();
    const int ended = rules.round_number() - (round.is_over() ? 0 : 1);
    if (rules.maze()) {
        const int cleared = rules.statistics().boards_cleared;
        return {.deaths = ended - cleared, .levels = cleared - (round.outcome() == Outcome::won ? 1 : 0)};
    }
    if (const Match* match = rules.match()) {
        int lost = ended;
        for (const Match::Standing& person : match->standings().first(match->people())) lost -= person.wins;
        return {.deaths = lost, .levels = rules.round_number() - 1};
    }
    return {.deaths = round.snake().is_alive() ? 0 : 1};
}

std::optional<game::Culprit> Parts::culprit(const Rules& rules) {
    const Round& round = rules.round();
    if (round.outcome() != Outcome::lost) return std::nullopt;  // A match can be lost on points.
    for (const Event& event : round.events()) {
        const auto* crashed = std::get_if<Crashed>(&event);
        if (!crashed || crashed->snake >= round.setup().people) continue;
        const Vec2 in_sight = Box::of_size(round.field()).nearest(crashed->into.centre());
        return game::Culprit{.shape = {in_sight, 0.5F}, .is_fixed = true};
    }
    return std::nullopt;
}

nlohmann::json Parts::start_point(const Rules& rules) {
    const Maze* maze = rules.maze();
    if (!maze) return nullptr;
    if (rules.outcome() == Outcome::undecided) return start_point_at(maze->checkpoint());
    return start_point_at({.board = maze->checkpoint().board});  // With new lives and no score.
}

bool Parts::can_keep_playing(const Rules& rules) {
    return rules.maze() && rules.outcome() == Outcome::lost;
}

}  // namespace arcade::snake
