#pragma once

#include <span>
#include <utility>
#include <vector>

#include "games/snake/rules/snake.hpp"

namespace arcade::snake {

/// The side of a cell in the units that the views draw in.
inline constexpr float cell_size = 32;
inline constexpr Vec2 cell_box{cell_size, cell_size};

[[nodiscard]] constexpr Vec2 place_of(Cell cell) {
    return cell.centre() * cell_size;
}

struct Pose {
    Vec2 at;
    float angle = 0;
};

/// How a track crosses one cell: straight, or by a quarter circle.
struct Crossing {
    Cell cell;
    Direction in;
    Direction out;

    /// From 0 where it comes in to 1 where it goes out.
    [[nodiscard]] Vec2 point(float share) const;
    [[nodiscard]] float angle(float share) const;
};

/// The smooth line that a snake lies on. Distances are in cells, back from the middle of the head's cell.
class Track {
public:
    Track(const Snake& snake, Direction aim);

    /// Call it after each step. The line breaks where the step was through a portal or an open edge.
    void follow(const Snake& snake);
    /// Bends the head's cell toward the coming step.
    void aim(Direction way) { aim_ = way; }

    [[nodiscard]] Crossing crossing(int index) const;
    [[nodiscard]] Vec2 point(float distance) const;
    [[nodiscard]] Pose pose(float distance) const;

private:
    struct Entry {
        Cell cell;
        Direction in;
    };

    /// The crossing at a distance, and the share of it that lies behind that.
    [[nodiscard]] std::pair<Crossing, float> locate(float distance) const;

    std::vector<Entry> entries_;  // The body, and then at least the last few cells that it has left.
    Direction aim_;
};

}  // namespace arcade::snake
