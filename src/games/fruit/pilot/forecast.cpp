#include "games/fruit/pilot/forecast.hpp"

#include <utility>

#include "arcade/core/collision.hpp"
#include "games/fruit/rules/dropper.hpp"

namespace arcade::fruit {
namespace {

constexpr int settling_steps = 44;
constexpr int steps_after_merge = 30;
constexpr int steps_between_searches = 6;
constexpr int pushes = 2;
constexpr float neighbourhood = 24;
constexpr float twin_slack = 0.6F;

// Pushing circles apart flings them, so all here is gentler than the real thing. Speeds are for a step.
constexpr float fall_per_step = 0.33F;
constexpr float impact_kept = 0.38F;
constexpr float speed_kept = 0.985F;
constexpr float rise_kept = 0.48F;
constexpr float growth = 0.45F;

}  // namespace

void Forecast::copy(const Pile& pile) {
    pieces_.clear();
    for (const Fruit& fruit : pile.fruits()) pieces_.push_back({fruit.level, fruit.shape(), fruit.now.at});
}

void Forecast::drop(int level, float x) {
    const Circle held{{x, hanging_height}, ladder_.radius(level)};
    const float to_floor = crate.bottom() - held.radius - hanging_height;
    float height = to_floor;
    for (Piece& piece : pieces_) {
        piece.was = piece.shape.centre;
        if (const auto hit = sweep(held, {0, to_floor}, piece.shape))
            height = std::min(height, hit->time * to_floor);
    }
    const Circle landed = held.moved({0, height});
    pieces_.push_back(
        {level, landed, landed.centre - Vec2{0, impact_kept * std::sqrt(2 * gravity * height)}});

    for (int step = 0, left = settling_steps; left > 0; ++step, --left) {
        if (step % steps_between_searches == 0) find_neighbours();
        if (merge_twins()) left = std::max(left, steps_after_merge);
        fall();
        for (int push = 0; push < pushes; ++push) push_apart();
    }
}

void Forecast::find_neighbours() {
    neighbours_.clear();
    for (std::size_t first = 0; first < pieces_.size(); ++first) {
        const Circle shape = pieces_[first].shape;
        for (std::size_t second = 0; second < first; ++second) {
            const Circle other = pieces_[second].shape;
            const Vec2 apart = other.centre - shape.centre;
            const float reach = shape.radius + other.radius + neighbourhood;
            if (dot(apart, apart) > reach * reach) continue;
            neighbours_.push_back({first, second, other.radius / (shape.radius + other.radius)});
        }
    }
}

void Forecast::fall() {
    for (Piece& piece : pieces_) {
        Circle& shape = piece.shape;
        Vec2 velocity = shape.centre - std::exchange(piece.was, shape.centre);
        if (velocity.y < 0) velocity.y *= rise_kept;
        shape.centre += velocity * speed_kept + Vec2{0, fall_per_step};
        shape.radius += std::clamp(ladder_.radius(piece.level) - shape.radius, -growth, growth);
    }
}

void Forecast::push_apart() {
    for (const Neighbours& pair : neighbours_) {
        Circle& first = pieces_[pair.first].shape;
        Circle& second = pieces_[pair.second].shape;
        const Vec2 apart = second.centre - first.centre;
        const float squared = dot(apart, apart);
        const float reach = first.radius + second.radius;
        if (squared >= reach * reach) continue;
        // Close to the true overlap while that is slight, and needs no square root.
        const Vec2 overlap = apart * (2 * reach * reach / (squared + reach * reach) - 1);
        first.centre -= overlap * pair.share;
        second.centre += overlap * (1 - pair.share);
    }
    for (Piece& piece : pieces_) {
        Circle& shape = piece.shape;
        shape.centre = {between_walls(shape.centre.x, shape.radius),
                        std::min(shape.centre.y, crate.bottom() - shape.radius)};
    }
}

bool Forecast::merge_twins() {
    const auto twins = std::ranges::find_if(neighbours_, [this](const Neighbours& pair) {
        const Piece& first = pieces_[pair.first];
        const Piece& second = pieces_[pair.second];
        return first.level == second.level &&
               overlaps(Circle{first.shape.centre, first.shape.radius + twin_slack}, second.shape);
    });
    if (twins == neighbours_.end()) return false;
    const Piece first = pieces_[twins->first];
    const Piece second = pieces_[twins->second];
    pieces_.erase(pieces_.begin() + static_cast<std::ptrdiff_t>(twins->first));
    pieces_.erase(pieces_.begin() + static_cast<std::ptrdiff_t>(twins->second));
    const Circle lower = first.shape.centre.y > second.shape.centre.y ? first.shape : second.shape;
    if (first.level < ladder_.levels) pieces_.push_back({first.level + 1, lower, lower.centre});
    find_neighbours();
    return true;
}

}  // namespace arcade::fruit
