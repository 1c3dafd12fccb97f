#include "games/snake/rules/steering.hpp"

namespace arcade::snake {
namespace {

/// In the order of `Direction`.
constexpr std::array direction_actions{Action::right, Action::down, Action::left, Action::up};
constexpr float half_cell = 0.5F;

/// The turn toward `target`; none when that lies straight ahead. For one straight behind, an open side.
std::optional<Direction> side_toward(Vec2 target, const Garden& garden, const Snake& snake,
                                     Direction heading) {
    const Vec2 offset = target - snake.head().centre();
    const Direction right_hand = clockwise(heading);
    const float across = dot(offset, unit(right_hand));
    if (std::abs(across) > half_cell) return across > 0 ? right_hand : opposite(right_hand);
    if (dot(offset, unit(heading)) >= -half_cell) return std::nullopt;
    return garden.is_open(snake, right_hand) ? right_hand : opposite(right_hand);
}

/// Nobody chose the moment of such a turn, so it is never made into a wall or the body.
bool is_worth_following(Direction side, Vec2 target, const Garden& garden, const Snake& snake,
                        const TurnQueue& turns) {
    const Vec2 offset = target - snake.head().centre();
    return turns.empty() && garden.is_open(snake, side) &&
           dot(offset, unit(side)) > dot(offset, unit(turns.heading()));
}

}  // namespace

Action action_for(Direction direction) {
    return direction_actions.at(static_cast<std::size_t>(direction));
}

Input press_toward(Direction direction) {
    const Action action = action_for(direction);
    return {.held = {action}, .pressed = {action}};
}

bool Steering::steer(const Input& input, const Garden& garden, const Snake& snake, TurnQueue& turns) {
    bool turned = false;
    for (const Action action : input.pressed) {
        if (!is_direction(action)) continue;
        const auto index = std::ranges::find(direction_actions, action) - direction_actions.begin();
        turned = turns.push(static_cast<Direction>(index)) || turned;
    }

    const bool clicked = input.pressed.has(Action::point);
    ticks_held_ = input.held.has(Action::point) && !clicked ? ticks_held_ + 1 : 0;
    if (!input.pointer) return turned;
    const auto side = side_toward(*input.pointer, garden, snake, turns.last());
    if (!side) return turned;
    const bool follows =
        ticks_held_ > click_ticks && is_worth_following(*side, *input.pointer, garden, snake, turns);
    return ((clicked || follows) && turns.push(*side)) || turned;
}

}  // namespace arcade::snake
