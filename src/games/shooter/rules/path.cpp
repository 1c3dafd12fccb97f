#include "games/shooter/rules/path.hpp"

#include <algorithm>

namespace arcade::shooter {
namespace {

Vec2 velocity_through(Path path, std::size_t index) {
    const std::size_t before = index == 0 ? 0 : index - 1;
    const std::size_t after = std::min(index + 1, path.size() - 1);
    const auto halts_with = [&](std::size_t other) {
        return other != index && path[other].at == path[index].at;
    };
    if (halts_with(before) || halts_with(after)) return {};
    return (path[after].at - path[before].at) / static_cast<float>(path[after].tick - path[before].tick);
}

}  // namespace

Vec2 place_on(Path path, int tick) {
    const auto next = std::ranges::upper_bound(path, tick, {}, &Waypoint::tick);
    if (next == path.begin()) return path.front().at;
    if (next == path.end()) return path.back().at;
    const auto index = static_cast<std::size_t>(next - path.begin());
    const Waypoint& last = path[index - 1];
    const auto span = static_cast<float>(next->tick - last.tick);
    const float t = static_cast<float>(tick - last.tick) / span;
    // A cubic Hermite curve.
    return mix(last.at, next->at, t * t * (3 - 2 * t)) +
           (velocity_through(path, index - 1) * (1 - t) - velocity_through(path, index) * t) *
               (span * t * (1 - t));
}

}  // namespace arcade::shooter
