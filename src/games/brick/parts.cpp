#include "games/brick/parts.hpp"

#include <ranges>

#include "arcade/core/choices.hpp"
#include "arcade/core/last_event.hpp"
#include "arcade/game/simulate.hpp"
#include "games/brick/descriptor.hpp"
#include "games/brick/sets/files.hpp"
#include "games/brick/start_point.hpp"

namespace arcade::brick {
namespace {

using nlohmann::json;

json detail_of(const auto& balls, const Paddle& paddle) {
    json detail{{"balls", json::array()},
                {"paddle", {{"x", paddle.box().centre().x}, {"width", paddle.box().width}}}};
    for (const Ball& ball : balls) {
        detail["balls"].push_back(
            {{"x", ball.at.x}, {"y", ball.at.y}, {"vx", ball.velocity.x}, {"vy", ball.velocity.y}});
    }
    return detail;
}

void tally_bricks(const Statistics& statistics, Tallies& tallies) {
    tallies.insert(tallies.end(), {{"bricks", statistics.bricks},
                                   {"cleared", statistics.cleared},
                                   {"flawless", statistics.flawless},
                                   {"chain", statistics.longest_chain}});
}

game::Hazards circles_of(const auto& balls) {
    return balls | std::views::transform(&Ball::circle) | std::ranges::to<game::Hazards>();
}

/// The last ball, as it left the field.
std::optional<game::Culprit> lost_ball(const auto& rules, float radius) {
    return last_event<BallLost>(rules.events()).transform([&](BallLost lost) {
        return game::Culprit{{{lost.x, rules.field().y + radius}, radius}};
    });
}

}  // namespace

void ClassicParts::tally(const Classic& rules, Tallies& tallies) {
    tally_bricks(rules.statistics(), tallies);
}

std::string ClassicParts::place(const Classic& rules, const lang::Language& language) {
    return language("brick.wall-number", lang::number(rules.wall_number()));
}

json ClassicParts::detail(const Classic& rules) {
    json detail = detail_of(rules.balls(), rules.paddle());
    detail.update({{"bricks_left", rules.wall().standing()},
                   {"lives", rules.lives()},
                   {"level", rules.wall_number()},
                   {"level_count", nullptr}});
    return detail;
}

game::Milestones ClassicParts::milestones(const Classic& rules) {
    return {.deaths = Classic::first_lives - rules.lives(), .levels = rules.wall_number() - 1};
}

game::Hazards ClassicParts::hazards(const Classic& rules) {
    return circles_of(rules.balls());
}

std::optional<game::Culprit> ClassicParts::culprit(const Classic& rules) {
    return lost_ball(rules, rules.ball().radius);
}

Levels LevelsParts::start(const RunSpec& spec) {
    const SharedSet set = set_held_by(spec);
    if (!set) throw std::invalid_argument("a run lacks the levels of its set");
    const Difficulty& difficulty = chosen_row(difficulties, spec.choices, "difficulty", usual_difficulty_row);
    const Checkpoint checkpoint =
        spec.start.empty() ? Checkpoint{first_level(spec.choices, set->levels.size()), difficulty.lives}
                           : checkpoint_from(spec.start, *set);
    return Levels({set, difficulty, spec.seed, checkpoint});
}

void LevelsParts::tally(const Levels& rules, Tallies& tallies) {
    const Statistics& statistics = rules.statistics();
    tally_bricks(statistics, tallies);
    tallies.insert(tallies.end(), {{"bonuses", statistics.bonuses},
                                   {"balls", statistics.most_balls},
                                   {passed_tally, rules.set().is_ours ? statistics.passed : 0}});
}

std::string LevelsParts::place(const Levels& rules, const lang::Language& language) {
    return language("brick.level-number", std::to_string(rules.checkpoint().level + 1));
}

json LevelsParts::detail(const Levels& rules) {
    json detail = detail_of(rules.round().balls(), rules.round().paddle());
    detail.update({{"bricks_left", rules.round().board().left()},
                   {"lives", rules.lives()},
                   {"level", rules.level_index() + 1},
                   {"level_count", rules.set().levels.size()},
                   {"title", rules.level().title},
                   {"author", rules.level().author},
                   {"can_skip", rules.can_skip()}});
    return detail;
}

game::Milestones LevelsParts::milestones(const Levels& rules) {
    return {.deaths = rules.start().lives - rules.lives(),
            .levels = static_cast<int>(rules.level_index() - rules.start().level)};
}

game::Hazards LevelsParts::hazards(const Levels& rules) {
    return circles_of(rules.round().balls());
}

std::optional<game::Culprit> LevelsParts::culprit(const Levels& rules) {
    return lost_ball(rules, Round::ball_radius);
}

json LevelsParts::start_point(const Levels& rules) {
    return start_point_of(rules.checkpoint());
}

std::unique_ptr<game::Simulation> start_run(const RunSpec& spec) {
    return spec.mode == levels_mode ? game::simulate<LevelsParts>(spec) : game::simulate<ClassicParts>(spec);
}

}  // namespace arcade::brick
