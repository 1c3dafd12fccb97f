#include "arcade/ui/focus.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace arcade::ui {
namespace {

const Target* find_target(Targets targets, std::string_view id) {
    const auto found = std::ranges::find(targets, id, &Target::id);
    return found == targets.end() ? nullptr : &*found;
}

/// The topmost target at `point`, passing over those that only `other_means` reach.
const Target* target_at(Targets targets, Vec2 point, Target::Reach other_means) {
    const auto topmost_first = targets | std::views::reverse;
    const auto found = std::ranges::find_if(topmost_first, [&](const Target& target) {
        return target.reach != other_means && target.box.contains(point);
    });
    return found == topmost_first.end() ? nullptr : &*found;
}

/// How awkward it is to go from one box to the other in a direction. Boxes behind cost more than any ahead,
/// and the farthest of them the least, which wraps round.
float travel_cost(Box from, Box to, Vec2 toward) {
    constexpr float wrapping = 100'000;
    const Vec2 offset = to.centre() - from.centre();
    const Vec2 reach = (from.size() + to.size()) / 2;
    const bool across = toward.x != 0;
    const float ahead = dot(offset, toward) - (across ? reach.x : reach.y);
    const float aside = std::abs(across ? offset.y : offset.x);
    const float out_of_line = std::max(0.F, aside - (across ? reach.y : reach.x) + 1);
    if (across && out_of_line > 0) return 2 * wrapping + std::abs(ahead) + out_of_line;
    return (ahead < -1 ? wrapping : 0) + ahead + out_of_line / 8 + aside / 100;
}

}  // namespace

bool Focus::is_held(std::string_view id) const {
    return std::ranges::find(holds_, id, &Hold::id) != holds_.end();
}

void Focus::set(std::string_view id) {
    if (id_ != id) age_ = 0;
    id_ = id;
}

void Focus::move(Targets targets, Vec2 toward) {
    const Target* present = find_target(targets, id_);
    if (present == nullptr) return advance(targets);
    if (present->adjust && toward.x != 0) return present->adjust(toward.x > 0 ? 1 : -1);

    // A row that takes left and right for itself is left by going down, to the buttons beside it first.
    if (present->adjust && toward.y > 0) {
        const auto beside = std::ranges::find_if(targets, [&](const Target& target) {
            return target.reach != Target::Reach::pointer && target.box.y == present->box.y &&
                   target.box.x > present->box.x;
        });
        if (beside != targets.end()) return set(beside->id);
    }

    const Target* best = present;
    float least = std::numeric_limits<float>::max();
    for (const Target& target : targets) {
        if (&target == present || target.reach == Target::Reach::pointer) continue;
        if (const float cost = travel_cost(present->box, target.box, toward); cost < least) {
            least = cost;
            best = &target;
        }
    }
    set(best->id);
}

void Focus::advance(Targets targets) {
    const Target* present = find_target(targets, id_);
    const std::size_t first = present == nullptr ? 0 : static_cast<std::size_t>(present - targets.data()) + 1;
    for (std::size_t step = 0; step < targets.size(); ++step) {
        const Target& next = targets[(first + step) % targets.size()];
        if (next.reach != Target::Reach::pointer) return set(next.id);
    }
}

bool Focus::press(Targets targets) const {
    const Target* present = find_target(targets, id_);
    if (present == nullptr || !present->press) return false;
    present->press();
    return true;
}

Focus::Pointed Focus::point(Targets targets, const PointerEvent& event) {
    if (event.secondary) return Pointed::nothing;
    const auto hold = std::ranges::find_if(holds_, [&](const Hold& other) {
        return other.device == event.device && other.finger == event.finger;
    });
    if (hold != holds_.end()) {
        if (event.phase == Phase::up) return lift(targets, hold, event.at);
        if (const Target* held = find_target(targets, hold->id); held != nullptr && held->slide)
            held->slide(event.at.x);
        return Pointed::target;
    }
    if (event.phase == Phase::up) return Pointed::nothing;

    if (const Target* under = target_at(targets, event.at, Target::Reach::pointer)) set(under->id);
    const Target* under = target_at(targets, event.at, Target::Reach::keys);
    if (under == nullptr) return Pointed::nothing;
    // A mouse on its way to a button must not drag the ship along. A finger slides over it.
    if (event.phase != Phase::down) return event.device == Device::mouse ? Pointed::target : Pointed::nothing;
    holds_.push_back({event.device, event.finger, under->id});
    if (under->hold) under->hold(true);
    if (under->slide) under->slide(event.at.x);
    return Pointed::target;
}

Focus::Pointed Focus::lift(Targets targets, std::vector<Hold>::iterator hold, Vec2 at) {
    const Target* held = find_target(targets, hold->id);
    holds_.erase(hold);
    if (held != nullptr && held->hold) held->hold(false);
    if (held != nullptr && held->slide) {
        held->slide(at.x);
        return Pointed::pressed;
    }
    if (held == nullptr || !held->press || !held->box.contains(at)) return Pointed::target;
    held->press();
    return Pointed::pressed;
}

}  // namespace arcade::ui
