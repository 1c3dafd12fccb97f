#pragma once

#include "games/snake/rules/snake.hpp"
#include "games/snake/view/face.hpp"

namespace arcade::snake {

/// How a snake stands in its round at one tick.
struct Stance {
    Direction next_way = Direction::right;
    float step_progress = 1;  ///< 1 for a snake that has stopped for good.
    Mood mood = Mood::hungry;
    std::optional<Vec2> food;  ///< What it watches.
};

/// One snake as it is seen. It glides up to a step behind the rules, so that its head reaches the middle of
/// a cell at the last moment for turning there.
class SnakeView {
public:
    /// As if it had been watching all along.
    SnakeView(const Snake& snake, const Skin& skin, const Stance& stance);

    // Each answers an event, before that tick's `tick`.
    void step(const Snake& snake);
    void swallow();
    /// For a bump or a crash.
    void flinch();

    void tick(const Snake& snake, const Stance& stance);

    [[nodiscard]] Vec2 head() const { return track_.pose(lag_).at; }
    /// Takes a crashed snake off the lawn, tail first. Says where the tail now is, until nothing is left.
    std::optional<Vec2> wither(const Snake& snake);
    /// Takes it off at once.
    void vanish() { length_ = 0; }

    void draw(const gfx::Canvas& canvas, float blend) const;

private:
    static constexpr float recoil_ticks = 14;

    [[nodiscard]] Pose face_pose(Direction next_way) const;

    const Skin& skin_;
    Track track_;
    float lag_;  // The head's distance on the track.
    float last_lag_;
    float length_;
    float last_length_;
    Face face_;
    std::vector<float> bulges_;
    float since_flinch_ = recoil_ticks;
};

}  // namespace arcade::snake
