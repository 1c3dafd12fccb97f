#include "games/brick/start_point.hpp"

#include "arcade/game/start_point.hpp"

namespace arcade::brick {
namespace {

constexpr int start_point_version = 1;

}  // namespace

std::size_t first_level(const Choices& choices, std::size_t count) {
    return number_in(chosen(choices, "level"), std::size_t{1}, count).value_or(1) - 1;
}

nlohmann::json start_point_of(const Checkpoint& checkpoint) {
    return {{"version", start_point_version},
            {"level", checkpoint.level + 1},
            {"lives", checkpoint.lives},
            {"score", checkpoint.score}};
}

Checkpoint checkpoint_from(const std::string& start_point, const LevelSet& set) {
    const nlohmann::json point = nlohmann::json::parse(start_point);
    std::ignore = game::stored_number(point, "version", 1, start_point_version);
    return {game::stored_number(point, "level", std::size_t{1}, set.levels.size()) - 1,
            game::stored_number(point, "lives", 1, Levels::most_lives),
            game::stored_number(point, "score", Score{0}, game::highest_score)};
}

}  // namespace arcade::brick
