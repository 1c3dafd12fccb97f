#include "games/snake/lobby/courses.hpp"

#include "arcade/assets/assets.hpp"
#include "arcade/game/stored_values.hpp"

namespace arcade::snake {
namespace {

constexpr int resume_version = 1;
constexpr Score unreachable_score = 1'000'000;

Maze::Checkpoint read_checkpoint(const std::string& text) {
    const auto point = nlohmann::json::parse(text);
    game::resumed_number(point, "version", 1, resume_version);
    return {game::resumed_number(point, "board", 1, board_count()),
            game::resumed_number(point, "lives", 1, Maze::most_lives),
            game::resumed_number(point, "score", Score{0}, unreachable_score)};
}

Match chosen_match(const Choices& choices) {
    const auto count = [&](const std::string& option, int least, int most, int otherwise) {
        return static_cast<std::size_t>(
            game::number_in(game::chosen(choices, option), least, most).value_or(otherwise));
    };
    return {count("people", 1, 2, 1), count("rivals", 0, 5, 5)};
}

}  // namespace

std::span<const MazeBoard> maze_boards() {
    static const std::vector<MazeBoard> boards = [] {
        std::vector<MazeBoard> parsed;
        for (const auto& [name, text] : assets::under("levels/snake/")) {
            parsed.push_back(parse_maze_board(name.substr(name.find('-') + 1), text));
        }
        return parsed;
    }();
    return boards;
}

int board_count() {
    return static_cast<int>(maze_boards().size());
}

int chosen_board(const Choices& choices) {
    return game::number_in(game::chosen(choices, "board"), 1, board_count()).value_or(1);
}

Twists chosen_twists(const Choices& choices) {
    return parse_mix(game::chosen(choices, "mix")).value_or(named_mixes.front().twists);
}

Course course_for(const RunOptions& options) {
    const Choices& choices = options.choices;
    if (options.mode == "maze") {
        return Maze(maze_boards(), options.resume_point.empty()
                                       ? Maze::Checkpoint{.board = chosen_board(choices)}
                                       : read_checkpoint(options.resume_point));
    }
    if (options.mode == "versus") return chosen_match(choices);
    if (options.mode != "remix") return Solo{};
    return Solo{remix_opening(game::chosen_row(remix_paces, choices, "pace").pace,
                              game::chosen_row(remix_lawns, choices, "lawn").board, chosen_twists(choices))};
}

std::string resume_point_of(const Run& run) {
    if (!run.maze()) return {};
    const auto [board, lives, score] = run.maze()->checkpoint();
    return nlohmann::json{{"version", resume_version}, {"board", board}, {"lives", lives}, {"score", score}}
        .dump();
}

void tally_of(const Run& run, game::Tallies& tallies) {
    const Feats& feats = run.feats();
    const Maze* maze = run.maze();
    const Match* match = run.match();
    const bool beat_five = match && match->people() == 1 && match->standings().size() == Match::most_snakes &&
                           run.outcome() == Outcome::won;
    tallies.insert(tallies.end(),
                   {{"fruit", feats.fruit},
                    {"length", match ? 0 : static_cast<std::int64_t>(feats.longest)},
                    {"boards", maze ? maze->cleared() : 0},
                    {"furthest", maze ? maze->furthest() : 0},
                    {"cut-offs", feats.cut_offs},
                    {"full-matches", beat_five ? 1 : 0},
                    {"mayhem-fruit", run.round().opening().twists == mayhem.twists ? feats.fruit : 0}});
}

}  // namespace arcade::snake
