#pragma once

#include <span>
#include <vector>

#include "games/fruit/rules/pile.hpp"

namespace arcade::fruit {

/// A rough copy of the pile, in which a drop can be tried at a fraction of the real physics' cost: circles
/// without spin or bounce push each other apart, and merge.
class Forecast {
public:
    struct Piece {
        int level;
        Circle shape;
        Vec2 was;  ///< Its centre a step ago, which gives its speed.
    };

    explicit Forecast(const Ladder& ladder) : ladder_(ladder) {}

    void copy(const Pile& pile);

    /// Lets a fruit fall at `x`, and the pile settle.
    void drop(int level, float x);

    [[nodiscard]] const Ladder& ladder() const { return ladder_; }
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

private:
    struct Neighbours {
        std::size_t first;
        std::size_t second;
        float share;  ///< How much of an overlap the first gives way.
    };

    void find_neighbours();
    void fall();
    void push_apart();
    [[nodiscard]] bool merge_twins();

    Ladder ladder_;
    std::vector<Piece> pieces_;
    std::vector<Neighbours> neighbours_;
};

}  // namespace arcade::fruit
