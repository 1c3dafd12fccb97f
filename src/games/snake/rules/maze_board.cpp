#include "games/snake/rules/maze_board.hpp"

#include <map>
#include <sstream>
#include <stdexcept>

namespace arcade::snake {
namespace {

class BoardReader {
public:
    explicit BoardReader(std::string_view id)
        : maze_{.id = std::string(id), .setup = {.board = {}, .body = {}}} {}

    void read(const std::string& line) {
        ++line_number_;
        std::istringstream words(line);
        std::string first;
        if (!(words >> first)) return;
        if (first.ends_with(':')) {
            read_setting(first, words);
        } else {
            read_row(first);
        }
    }

    MazeBoard finish() {
        const Setup& setup = maze_.setup;
        require(setup.goal.has_value(), "no fruit: line");
        require(open_ends_.empty(), "a portal has one end");
        require(!setup.body.empty(), "no snake");
        const auto fits = [&](Cell cell) {
            return setup.board.contains(cell) && std::ranges::count(setup.hedges, cell) == 0;
        };
        require(std::ranges::all_of(setup.body, fits), "no room behind the snake's head");
        return maze_;
    }

private:
    void require(bool holds, const std::string& fault) const {
        if (!holds)
            throw std::runtime_error(maze_.id + ", line " + std::to_string(line_number_) + ": " + fault);
    }

    int read_number(std::istream& words) const {
        int number = 0;
        require(words >> number && number > 0, "a number above 0 is needed");
        return number;
    }

    void read_setting(const std::string& key, std::istream& words) {
        Setup& setup = maze_.setup;
        if (key == "fruit:") {
            setup.goal = read_number(words);
        } else if (key == "growth:") {
            setup.growth = read_number(words);
        } else if (key == "step:") {
            const int ms = read_number(words);
            setup.pace = {ms, ms, 0};
        } else if (key == "tip:") {
            words >> maze_.tip;
        } else {
            require(key == "with:", "unknown setting " + key);
            for (std::string word; words >> word;) add_extra(word);
        }
    }

    void add_extra(const std::string& word) {
        if (const auto twist = twist_named(word)) return maze_.setup.twists.toggle(*twist);
        const auto kind = static_cast<ItemKind>(std::ranges::find(item_ids, word) - item_ids.begin());
        require(std::ranges::count(item_ids, word) == 1 && is_bonus(kind), "unknown twist or bonus " + word);
        maze_.setup.bonuses.push_back(kind);
    }

    void read_row(const std::string& row) {
        Board& board = maze_.setup.board;
        require(board.rows == 0 || std::ssize(row) == board.columns, "the rows differ in length");
        board.columns = 0;
        for (const char mark : row) read_cell(mark, {board.columns++, board.rows});
        ++board.rows;
    }

    void read_cell(char mark, Cell cell) {
        constexpr std::string_view heads = ">v<^";  // In the order of `Direction`.
        Setup& setup = maze_.setup;
        if (mark == '#') {
            setup.hedges.push_back(cell);
        } else if (const std::size_t way = heads.find(mark); way != std::string_view::npos) {
            setup.body = starting_body(cell, static_cast<Direction>(way));
        } else if (const auto end = open_ends_.extract(mark)) {
            setup.portals.push_back({end.mapped(), cell});
        } else if (mark != '.') {
            require(mark >= 'A' && mark <= 'D', std::string("unknown mark ") + mark);
            open_ends_[mark] = cell;
        }
    }

    MazeBoard maze_;
    std::map<char, Cell> open_ends_;
    int line_number_ = 0;
};

}  // namespace

MazeBoard parse_maze_board(std::string_view id, std::string_view text) {
    BoardReader reader(id);
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) reader.read(line);
    return reader.finish();
}

}  // namespace arcade::snake
