#include "games/shooter/rules/targets.hpp"

#include "arcade/core/collision.hpp"

namespace arcade::shooter {

void Targets::add(Id id, const Body& body, Vec2 velocity) {
    const Box bounds = body.reach().bounds();
    targets_.push_back({id, body, velocity, united(bounds, bounds.moved(-velocity))});
}

void Targets::remove(Id id) {
    std::erase_if(targets_, [&](const Target& target) { return target.id == id; });
}

std::optional<Targets::Hit> Targets::first_hit(Circle end, Vec2 step) const {
    const Box swept = united(end.bounds(), end.bounds().moved(-step));
    std::optional<Hit> first;
    float soonest = 2;
    for (const Target& target : targets_) {
        if (!overlaps(swept, target.swept)) continue;
        const Vec2 closing = step - target.velocity;
        const auto time = target.body.first_contact(end.moved(-closing), closing);
        if (!time || *time >= soonest) continue;
        soonest = *time;
        first = {target.id, end.centre - step * (1 - soonest)};
    }
    return first;
}

Vec2 Targets::way_to_nearest(Vec2 from, Box area) const {
    Vec2 nearest{0, -9999};
    for (const Target& target : targets_) {
        const Vec2 offset = target.body.at - from;
        if (area.contains(target.body.at) && length(offset) < length(nearest)) nearest = offset;
    }
    return normalized(nearest);
}

}  // namespace arcade::shooter
