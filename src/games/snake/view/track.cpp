#include "games/snake/view/track.hpp"

#include "arcade/core/angle.hpp"

namespace arcade::snake {
namespace {

/// The drawn tail trails the rules' by up to two cells, and its crossing needs one more.
constexpr std::size_t cells_left_behind = 3;

}  // namespace

Pose Crossing::pose(float share) const {
    const Vec2 ahead = unit(in);
    if (in == out) return {place_of(cell) + ahead * ((share - 0.5F) * cell_size), angle_of(ahead)};
    const Vec2 aside = unit(out);
    const Vec2 pivot = place_of(cell) + (aside - ahead) * (cell_size / 2);
    const Vec2 swept = direction(share * quarter_turn);
    return {pivot + (ahead * swept.y - aside * swept.x) * (cell_size / 2),
            angle_of(ahead * swept.x + aside * swept.y)};
}

Track::Track(std::span<const Cell> body)
    : cells_(body.begin(), body.end()), aim_(way_between(body[1], body[0])) {
    const Direction backward = way_between(body[body.size() - 2], body.back());
    while (cells_.size() < body.size() + cells_left_behind) cells_.push_back(cells_.back() + backward);
}

void Track::follow(std::span<const Cell> body) {
    cells_.insert(cells_.begin(), body.front());
    cells_.resize(body.size() + cells_left_behind);
}

Crossing Track::crossing(int index) const {
    const auto at = static_cast<std::size_t>(index);
    const Cell cell = cells_.at(at);
    return {cell, way_between(cells_.at(at + 1), cell), at == 0 ? aim_ : way_between(cell, cells_[at - 1])};
}

Pose Track::pose(float distance) const {
    const float index = std::floor(distance + 0.5F);
    return crossing(static_cast<int>(index)).pose(index + 0.5F - distance);
}

}  // namespace arcade::snake
