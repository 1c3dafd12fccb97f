#pragma once

#include <span>
#include <vector>

#include "arcade/core/broad_phase.hpp"

namespace arcade::brick {

struct Brick {
    Box box;
    int kind = 0;  ///< In `classic`, its row from the top; in `levels`, its row of `brick_kinds`.
    bool stands = true;
    int hits = 1;  ///< How many more it takes.
};

/// The bricks on the field. A brick keeps its index when it or any other is broken.
class Wall {
public:
    Wall(Box field, std::vector<Brick> bricks);

    void remove(std::size_t index);
    /// `brick` has the box of the one that it replaces.
    void replace(std::size_t index, const Brick& brick);
    /// Stands every brick up again.
    void rebuild();

    [[nodiscard]] std::span<const Brick> bricks() const { return bricks_; }
    [[nodiscard]] int standing() const;

    /// The indices of the standing bricks that overlap `region`. Valid until the next call.
    [[nodiscard]] std::span<const std::size_t> within(Box region);

    template <class Archive>
    void serialize(Archive& archive) {
        for (Brick& brick : bricks_) archive(brick.kind, brick.stands, brick.hits);
        if constexpr (Archive::is_loading::value) is_indexed_ = false;
    }

private:
    std::vector<Brick> bricks_;
    BroadPhase grid_;
    bool is_indexed_ = false;
};

}  // namespace arcade::brick
