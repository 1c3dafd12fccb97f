#pragma once

#include "arcade/core/random.hpp"
#include "games/brick/rules/brick_kinds.hpp"
#include "games/brick/rules/level.hpp"
#include "games/brick/rules/level_events.hpp"

namespace arcade::brick {

/// What a hit carries.
struct Blow {
    bool pierces = false;
    bool explodes = false;
};

/// A level's bricks, and what hitting them does. Its wall has a brick, standing or not, for every cell.
class Board {
public:
    explicit Board(const Level& level);

    void strike(std::size_t cell, Blow blow, LevelEvents& events);
    void heal(LevelEvents& events);
    /// Grows bricks round the seeds destroyed since the last call, in the empty cells that are `is_free`.
    void grow(const std::function<bool(Box)>& is_free, Random& random, LevelEvents& events);

    [[nodiscard]] Wall& wall() { return wall_; }
    [[nodiscard]] const Wall& wall() const { return wall_; }
    [[nodiscard]] const Brick& at(std::size_t cell) const { return wall_.bricks()[cell]; }
    /// Of the breakable bricks.
    [[nodiscard]] int left() const { return left_; }
    [[nodiscard]] int left_at_first() const { return left_at_first_; }

    void serialize(auto& archive) { archive(wall_, bonuses_, ticks_until_healed_, left_, left_at_first_); }

private:
    struct Casualty {
        std::size_t cell;
        int blasts_away;
    };

    void dent(std::size_t cell, LevelEvents& events);
    void destroy(std::size_t cell, bool explodes, LevelEvents& events);

    Wall wall_;
    Level::Grid bonuses_;
    std::array<int, Level::cells> ticks_until_healed_{};
    int left_ = 0;
    int left_at_first_ = 0;
    // Of use only within a tick.
    std::vector<Casualty> casualties_;
    std::vector<std::size_t> seeds_;
};

}  // namespace arcade::brick
