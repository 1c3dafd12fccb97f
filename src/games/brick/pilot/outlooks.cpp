#include "games/brick/pilot/outlooks.hpp"

namespace arcade::brick {
namespace {

constexpr int patience_ticks = 120 * ticks_per_second;

/// A dent is worth more the nearer it leaves the brick to breaking, so that healing bricks are finished off.
float worth_of(const LevelEvent& event) {
    if (const auto* dented = std::get_if<BrickDented>(&event))
        return 1 / static_cast<float>(dented->hits_left);
    return std::holds_alternative<BrickDestroyed>(event) ? 2 : 0;
}

}  // namespace

/// A brick is worth more the deeper it lies, so that the pilot tunnels and gets the ball above the wall.
float ClassicOutlook::strike(Wall& bricks, Ball& /*ball*/, const Contact& contact) {
    bricks.remove(contact.brick);
    const Box box = bricks.bricks()[contact.brick].box;
    const float rows_deep = (bricks.bricks().back().box.y - box.y) / box.height;
    return 1 + rows_deep * rows_deep;
}

bool LevelsOutlook::should_skip() const {
    return rules_.round().ticks_without_brick() >= patience_ticks;
}

Vec2 LevelsOutlook::rebound(const Paddle& paddle, const Ball& ball) const {
    return rules_.round().velocity_from(paddle.place_of(ball));
}

float LevelsOutlook::strike(Board& bricks, Ball& ball, const Contact& contact) {
    const Blow blow = rules_.round().blow();
    imagined_.clear();
    bricks.strike(contact.brick, blow, imagined_);
    if (blow.pierces && !bricks.at(contact.brick).stands) ball.velocity = contact.incoming;
    float worth = 0;
    for (const LevelEvent& event : imagined_) worth += worth_of(event);
    return worth;
}

}  // namespace arcade::brick
