#include "games/snake/boards.hpp"

#include "arcade/assets/assets.hpp"
#include "arcade/core/choices.hpp"

namespace arcade::snake {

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
    return number_in(chosen(choices, "board"), 1, board_count()).value_or(1);
}

std::string board_title(int number, const lang::Language& language) {
    return lang::number(number) + ". " +
           language("snake.board." + maze_boards()[static_cast<std::size_t>(number - 1)].id);
}

}  // namespace arcade::snake
