#include "games/snake/view/track.hpp"

#include "arcade/core/angle.hpp"

namespace arcade::snake {
namespace {

/// The drawn tail trails the rules' by up to two cells, and its crossing needs one more.
constexpr std::size_t cells_left_behind = 3;

}  // namespace

Vec2 Crossing::point(float share) const {
    const Vec2 ahead = unit(in);
    if (in == out) return place_of(cell) + ahead * ((share - 0.5F) * cell_size);
    const Vec2 aside = unit(out);
    const Vec2 pivot = place_of(cell) + (aside - ahead) * (cell_size / 2);
    const Vec2 swept = direction(share * quarter_turn);
    return pivot + (ahead * swept.y - aside * swept.x) * (cell_size / 2);
}

float Crossing::angle(float share) const {
    if (in == out) return angle_of(unit(in));
    const Vec2 swept = direction(share * quarter_turn);
    return angle_of(unit(in) * swept.x + unit(out) * swept.y);
}

Track::Track(const Snake& snake, Direction aim) : aim_(aim) {
    for (std::size_t index = 0; index < snake.length(); ++index)
        entries_.push_back({snake.body()[index], snake.ways_in()[index]});
    while (entries_.size() < snake.length() + cells_left_behind) {
        const auto [cell, in] = entries_.back();
        entries_.push_back({cell + opposite(in), in});
    }
}

void Track::follow(const Snake& snake) {
    const bool is_long_enough = entries_.size() >= snake.length() + cells_left_behind;
    entries_.insert(entries_.begin(), {snake.head(), snake.heading()});
    if (is_long_enough) entries_.pop_back();
}

Crossing Track::crossing(int index) const {
    const auto at = static_cast<std::size_t>(index);
    const auto [cell, in] = entries_.at(at);
    return {cell, in, at == 0 ? aim_ : entries_[at - 1].in};
}

Vec2 Track::point(float distance) const {
    const auto [crossing, share] = locate(distance);
    return crossing.point(share);
}

Pose Track::pose(float distance) const {
    const auto [crossing, share] = locate(distance);
    return {crossing.point(share), crossing.angle(share)};
}

std::pair<Crossing, float> Track::locate(float distance) const {
    const float index = std::floor(distance + 0.5F);
    return {crossing(static_cast<int>(index)), index + 0.5F - distance};
}

}  // namespace arcade::snake
