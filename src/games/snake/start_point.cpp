#include "games/snake/start_point.hpp"

#include "arcade/game/start_point.hpp"
#include "games/snake/boards.hpp"

namespace arcade::snake {
namespace {

constexpr int start_point_version = 1;
constexpr Score unreachable_score = 1'000'000;

}  // namespace

nlohmann::json start_point_at(const Maze::Checkpoint& checkpoint) {
    return {{"version", start_point_version},
            {"board", checkpoint.board},
            {"lives", checkpoint.lives},
            {"score", checkpoint.score}};
}

Maze::Checkpoint read_start_point(const std::string& text) {
    const auto point = nlohmann::json::parse(text);
    std::ignore = game::stored_number(point, "version", 1, start_point_version);
    return {game::stored_number(point, "board", 1, board_count()),
            game::stored_number(point, "lives", 1, Maze::most_lives),
            game::stored_number(point, "score", Score{0}, unreachable_score)};
}

}  // namespace arcade::snake
