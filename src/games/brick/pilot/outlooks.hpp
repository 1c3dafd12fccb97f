#pragma once

#include "games/brick/rules/classic.hpp"
#include "games/brick/rules/levels.hpp"

namespace arcade::brick {

// Each tells the pilot what it sees in one mode, and what a hit would do there.

class ClassicOutlook {
public:
    using Rules = Classic;
    using Bricks = Wall;

    explicit ClassicOutlook(const Classic& rules) : rules_(rules) {}

    [[nodiscard]] const Paddle& paddle() const { return rules_.paddle(); }
    [[nodiscard]] std::span<const Ball> balls() const { return rules_.balls(); }
    [[nodiscard]] const Bricks& bricks() const { return rules_.wall(); }
    [[nodiscard]] static std::span<const Drop> drops() { return {}; }
    [[nodiscard]] static bool must_keep_moving() { return false; }
    [[nodiscard]] static bool should_skip() { return false; }

    [[nodiscard]] static Wall& wall_of(Bricks& bricks) { return bricks; }
    [[nodiscard]] static Vec2 rebound(const Paddle& paddle, const Ball& ball) { return paddle.rebound(ball); }
    /// Changes imagined bricks and an imagined ball as a hit would, and returns what that is worth.
    static float strike(Bricks& bricks, Ball& ball, const Contact& contact);

private:
    const Classic& rules_;
};

class LevelsOutlook {
public:
    using Rules = Levels;
    using Bricks = Board;

    explicit LevelsOutlook(const Levels& rules) : rules_(rules) {}

    [[nodiscard]] const Paddle& paddle() const { return rules_.round().paddle(); }
    [[nodiscard]] std::span<const LevelBall> balls() const { return rules_.round().balls(); }
    [[nodiscard]] const Bricks& bricks() const { return rules_.round().board(); }
    [[nodiscard]] std::span<const Drop> drops() const { return rules_.round().drops(); }
    [[nodiscard]] bool must_keep_moving() const { return rules_.round().timed_bonuses().has(Bonus::ghost); }
    [[nodiscard]] bool should_skip() const;

    [[nodiscard]] static Wall& wall_of(Bricks& bricks) { return bricks.wall(); }
    [[nodiscard]] Vec2 rebound(const Paddle& paddle, const Ball& ball) const;
    float strike(Bricks& bricks, Ball& ball, const Contact& contact);

private:
    const Levels& rules_;
    LevelEvents imagined_;
};

}  // namespace arcade::brick
