#include "games/snake/lobby/courses.hpp"

#include <charconv>

#include <nlohmann/json.hpp>

#include "arcade/assets/assets.hpp"

namespace arcade::snake {
namespace {

constexpr int resume_version = 1;

template <class Table>
const auto& chosen_row(const Table& table, const Choices& choices, const std::string& option) {
    const auto* row = std::ranges::find(table, chosen(choices, option), &Table::value_type::id);
    return row == table.end() ? table.front() : *row;
}

Maze::Checkpoint read_checkpoint(const std::string& text) {
    const auto point = nlohmann::json::parse(text);
    const auto whole = [&point](const char* key) {
        const auto number = number_in(point.at(key).dump(), 0, std::numeric_limits<int>::max());
        if (!number) throw std::out_of_range(std::string("a resume point with a wrong ") + key);
        return *number;
    };
    if (whole("version") != resume_version) throw std::out_of_range("a resume point of another version");
    return {whole("board"), whole("lives"), whole("score")};
}

Match chosen_match(const Choices& choices) {
    const auto count = [&](const std::string& option, int least, int most, int otherwise) {
        return static_cast<std::size_t>(number_in(chosen(choices, option), least, most).value_or(otherwise));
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

std::string_view chosen(const Choices& choices, const std::string& option) {
    const auto found = choices.find(option);
    return found == choices.end() ? std::string_view() : found->second;
}

std::optional<int> number_in(std::string_view text, int least, int most) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most)
        return std::nullopt;
    return number;
}

int chosen_board(const Choices& choices) {
    return number_in(chosen(choices, "board"), 1, static_cast<int>(maze_boards().size())).value_or(1);
}

Twists chosen_twists(const Choices& choices) {
    return parse_mix(chosen(choices, "mix")).value_or(named_mixes.front().twists);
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
    return Solo{remix_opening(chosen_row(remix_paces, choices, "pace").pace,
                              chosen_row(remix_lawns, choices, "lawn").board, chosen_twists(choices))};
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
