#include "games/shooter/pilot/dodging.hpp"

#include <array>
#include <limits>

namespace arcade::shooter {
namespace {

constexpr float horizon = 32;
constexpr float comfortable_gap = 16;

constexpr auto key_choices =
    std::to_array<Vec2>({{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}});

/// When, within `ticks`, something at `offset` that moves by `velocity` is nearest.
float time_nearest(Vec2 offset, Vec2 velocity, float ticks) {
    const float pace = dot(velocity, velocity);
    return pace > 0 ? std::clamp(-dot(offset, velocity) / pace, 0.F, ticks) : 0;
}

}  // namespace

Plan Dodger::choose(Vec2 here, Vec2 goal, std::span<const Blip> threats, std::span<const Beam> beams) {
    here_ = here;
    note_nearby(threats);
    Plan best;
    float least = std::numeric_limits<float>::max();
    const auto consider = [&](Plan plan) {
        const Vec2 miss = place_after(plan, 6) - goal;
        const float restlessness = plan.keys == last_keys_ ? 0 : 4;
        const float bother = std::abs(miss.x) + std::abs(miss.y) / 2 + restlessness;
        if (bother >= least) return;
        plan.danger = danger_of(plan, least - bother);
        const float cost = bother + plan.danger + danger_of_beams(plan, beams);
        if (cost >= least) return;
        least = cost;
        best = plan;
    };
    consider({.ticks = 1});
    for (const Vec2 keys : key_choices) {
        consider(airframe_.slow_speed > 0 ? Plan{keys, true, 4} : Plan{keys, false, 2});
        consider({keys, false, 6});
        consider({keys, false, 20});
    }
    last_keys_ = best.keys;
    return best;
}

void Dodger::note_nearby(std::span<const Blip> threats) {
    nearby_.clear();
    for (const Blip& threat : threats) {
        const Vec2 now = threat.after(airframe_.lag);
        const Vec2 offset = now - here_;
        const Vec2 nearest = offset + threat.velocity * time_nearest(offset, threat.velocity, horizon);
        if (length(nearest) < 130 + threat.circle.radius)
            nearby_.push_back({{now, threat.circle.radius}, threat.velocity});
    }
}

Vec2 Dodger::place_after(const Plan& plan, float ticks) const {
    const float distance =
        (plan.is_slow ? airframe_.slow_speed : airframe_.speed) * std::min(ticks, plan.ticks);
    return airframe_.bounds.nearest(here_ + normalized(plan.keys) * distance);
}

/// The danger of `threat` to a craft that flies straight from `from` at tick `start` to `to` at tick `end`.
float Dodger::danger_on_leg(const Blip& threat, Vec2 from, Vec2 to, float start, float end) const {
    const Vec2 closing = threat.velocity - (to - from) / (end - start);
    const Vec2 offset = threat.after(start) - from + closing;
    const float time = time_nearest(offset, closing, end - start - 1);
    const float gap = length(offset + closing * time) - threat.circle.radius - airframe_.core_radius;
    if (gap >= comfortable_gap) return 0;
    const float squeeze = 1 - std::max(gap, 0.F) / comfortable_gap;
    const float urgency = 1 - (start + time) / (horizon + 8);
    return urgency * cost_of_a_hit * ((gap < 1 ? 1.F : 0.F) + 0.3F * squeeze * squeeze);
}

/// It stops adding once the sum is well past `enough`, since that plan has then lost.
float Dodger::danger_of(const Plan& plan, float enough) const {
    const Vec2 there = place_after(plan, horizon);
    float danger = 0;
    for (const Blip& threat : nearby_) {
        danger += std::max(danger_on_leg(threat, here_, there, 0, plan.ticks),
                           danger_on_leg(threat, there, there, plan.ticks, horizon));
        if (danger > enough + 1) break;
    }
    return danger;
}

float Dodger::danger_of_beams(const Plan& plan, std::span<const Beam> beams) const {
    float danger = 0;
    for (const Beam& beam : beams) {
        for (const float ticks : {3.F, 7.F, 12.F, 17.F, 22.F, horizon}) {
            const Beam later{beam.from, beam.width, beam.heading + beam.turn * (airframe_.lag + ticks)};
            const float gap = later.gap_to(place_after(plan, ticks)) - airframe_.core_radius;
            danger += cost_of_a_hit * std::clamp(1 - gap / comfortable_gap, 0.F, 2.F) / 2;
        }
    }
    return danger;
}

}  // namespace arcade::shooter
