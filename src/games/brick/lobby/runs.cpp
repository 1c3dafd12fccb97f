#include "games/brick/lobby/runs.hpp"

#include "arcade/game/composed_game.hpp"
#include "arcade/game/stored_values.hpp"
#include "games/brick/pilot/levels_pilot.hpp"
#include "games/brick/pilot/pilot.hpp"
#include "games/brick/sets/files.hpp"
#include "games/brick/view/classic_view.hpp"
#include "games/brick/view/levels_view.hpp"

namespace arcade::brick {
namespace {

using nlohmann::json;

constexpr int resume_version = 1;
constexpr Score highest_resumed_score = Score{1} << 60U;

json detail_of(const Ball& ball) {
    return {{"x", ball.at.x}, {"y", ball.at.y}, {"vx", ball.velocity.x}, {"vy", ball.velocity.y}};
}

json detail_of(const Paddle& paddle) {
    return {{"x", paddle.box().centre().x}, {"width", paddle.box().width}};
}

json describe_classic(const Classic& rules) {
    return {{"balls", rules.has_ball() ? json::array({detail_of(rules.ball())}) : json::array()},
            {"paddle", detail_of(rules.paddle())},
            {"bricks_left", rules.wall().standing()},
            {"lives", rules.lives()},
            {"level", rules.wall_number()},
            {"level_count", nullptr}};
}

json describe_levels(const Levels& rules) {
    json balls = json::array();
    for (const Ball& ball : rules.round().balls()) balls.push_back(detail_of(ball));
    return {{"balls", balls},
            {"paddle", detail_of(rules.round().paddle())},
            {"bricks_left", rules.round().board().left()},
            {"lives", rules.lives()},
            {"level", rules.level_index() + 1},
            {"level_count", rules.set().levels.size()},
            {"title", rules.level().title},
            {"author", rules.level().author},
            {"can_skip", rules.can_skip()}};
}

Checkpoint checkpoint_from(const std::string& text, const LevelSet& set) {
    const json point = json::parse(text);
    game::resumed_number(point, "version", 1, resume_version);
    return {game::resumed_number(point, "level", std::size_t{1}, set.levels.size()) - 1,
            game::resumed_number(point, "lives", 1, Levels::most_lives),
            game::resumed_number(point, "score", Score{0}, highest_resumed_score)};
}

}  // namespace

std::unique_ptr<game::Game> start_run(const RunOptions& options, std::shared_ptr<const LevelSet> set) {
    if (options.mode != levels_mode)
        return game::ComposedGame<Classic, ClassicView, Pilot, describe_classic>::start(options);
    const Difficulty difficulty =
        game::chosen_row(difficulties, options.choices, "difficulty", usual_difficulty_row);
    const Checkpoint start =
        options.resume_point.empty()
            ? Checkpoint{first_level(options.choices, set->levels.size()), difficulty.lives}
            : checkpoint_from(options.resume_point, *set);
    return std::make_unique<game::ComposedGame<Levels, LevelsView, LevelsPilot, describe_levels>>(
        options, LevelsDefinition{std::move(set), difficulty, options.seed, start});
}

std::size_t first_level(const Choices& choices, std::size_t count) {
    return game::number_in(game::chosen(choices, "level"), std::size_t{1}, count).value_or(1) - 1;
}

std::size_t levels_passed(const game::Services& services) {
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(services.best(passed_tally), 0, std::ssize(our_set()->levels)));
}

std::size_t levels_open_in(const LevelSet& set, const game::Services& services) {
    return set.is_ours ? std::min(levels_passed(services) + 1, set.levels.size()) : set.levels.size();
}

std::string resume_point_of(const Levels& rules) {
    const Checkpoint& point = rules.checkpoint();
    return json{{"version", resume_version},
                {"level", point.level + 1},
                {"lives", point.lives},
                {"score", point.score}}
        .dump();
}

void tally_of(const Levels& rules, game::Tallies& tallies) {
    const Feats& feats = rules.feats();
    tallies.insert(tallies.end(),
                   {{"bricks", feats.bricks},
                    {"cleared", feats.cleared},
                    {"flawless", feats.flawless},
                    {"chain", feats.longest_chain},
                    {"bonuses", feats.bonuses},
                    {"balls", feats.most_balls},
                    {passed_tally, rules.set().is_ours ? static_cast<std::int64_t>(feats.passed) : 0}});
}

void tally_of(const Classic& rules, game::Tallies& tallies) {
    tallies.insert(tallies.end(), {{"bricks", rules.bricks_broken()},
                                   {"cleared", rules.walls_cleared()},
                                   {"flawless", rules.flawless_walls()},
                                   {"chain", rules.longest_chain()}});
}

}  // namespace arcade::brick
