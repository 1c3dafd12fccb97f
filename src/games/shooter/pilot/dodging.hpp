#pragma once

#include <span>
#include <vector>

#include "games/shooter/rules/beam.hpp"

// How a computer player keeps out of harm's way.
namespace arcade::shooter {

/// Something seen on the field, and how it was moving.
struct Blip {
    Circle circle;
    Vec2 velocity;

    [[nodiscard]] Vec2 after(float ticks) const { return circle.centre + velocity * ticks; }
};

/// The craft that a `Dodger` flies, and how late it sees.
struct Airframe {
    Box bounds;
    float core_radius = 0;
    float speed = 0;
    float slow_speed = 0;  ///< 0 for a craft that cannot slow down.
    float lag = 0;         ///< The age of what it is shown, in ticks.
};

/// Keys held for some ticks, and then let go.
struct Plan {
    Vec2 keys;
    bool is_slow = false;
    float ticks = 0;
    float danger = 0;  ///< From threats; about `Dodger::cost_of_a_hit` for each that would hit.
};

/// Tries a few plans against threats that it supposes to fly straight on, and takes the best.
class Dodger {
public:
    static constexpr float cost_of_a_hit = 1000;

    explicit Dodger(const Airframe& airframe) : airframe_(airframe) {}

    /// The safest way from `here` toward `goal`, which keeps out of  `beams` too.
    [[nodiscard]] Plan choose(Vec2 here, Vec2 goal, std::span<const Blip> threats,
                              std::span<const Beam> beams = {});

private:
    void note_nearby(std::span<const Blip> threats);
    [[nodiscard]] Vec2 place_after(const Plan& plan, float ticks) const;
    [[nodiscard]] float danger_on_leg(const Blip& threat, Vec2 from, Vec2 to, float start, float end) const;
    [[nodiscard]] float danger_of(const Plan& plan, float enough) const;

    [[nodiscard]] float danger_of_beams(const Plan& plan, std::span<const Beam> beams) const;

    Airframe airframe_;
    Vec2 here_;
    Vec2 last_keys_;
    std::vector<Blip> nearby_;  // Where they should be by now.
};

}  // namespace arcade::shooter
