#pragma once

#include <vector>

#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

/// Judges a drop by geometry alone, which is far cheaper than trying it in the physics:
/// the fruit rolls down over a pile that holds still, and merges with any twin that it meets.
class Forecast {
public:
    explicit Forecast(const Rules& rules) : rules_(rules) {}

    /// How good it would be to drop the held fruit at `x`. Higher is better.
    [[nodiscard]] float worth_of_drop(float x);

private:
    struct Piece {
        int level;
        Circle shape;
    };
    using Pieces = std::vector<Piece>;

    [[nodiscard]] Pieces::const_iterator twin_of(const Piece& piece, float slack) const;
    [[nodiscard]] Piece rolled(Piece piece) const;
    [[nodiscard]] float twins_parted_by(const Piece& piece) const;
    [[nodiscard]] float worth_of_place(const Piece& piece) const;

    const Rules& rules_;
    Pieces pieces_;
};

}  // namespace arcade::fruit
