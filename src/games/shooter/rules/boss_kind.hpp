#pragma once

#include <string_view>

#include "arcade/core/run.hpp"
#include "games/shooter/rules/hit_shape.hpp"

// A boss as plain data. `Gun` is a game's own.
namespace arcade::shooter {

/// How far a beam is turned from straight down at a tick of its attack. `side` is as in `Gun`.
using BeamSweep = float (*)(float time, float side);

inline float no_sweep(float /*time*/, float /*side*/) {
    return 0;
}

/// One attack in a boss's round. Its name, its muzzles and its beams are shown before it fires.
template <class Gun>
struct Move {
    std::string_view name;  ///< A phrase.
    void (*attack)(const Gun&) = nullptr;
    std::span<const Vec2> muzzles;  ///< From the boss's centre.
    int duration = 0;
    BeamSweep beams = nullptr;  ///< Marks a line of fire from each muzzle. The boss holds still for it.
};

/// A boss's hull, or what is left once that is shed.
struct BossForm {
    std::string_view id;
    HitShape shape;
};

template <class Gun>
struct BossPhase {
    int hit_points = 0;
    Vec2 sway;                         ///< The reach of its figure of eight about its station.
    std::span<const Move<Gun>> moves;  ///< Repeated in order.
    float pace = 0.012F;               ///< Of its swaying, in radians a tick.
    const BossForm* form = nullptr;    ///< Taken on as the phase begins.
};

template <class Gun>
struct BossKind {
    std::string_view id;
    HitShape shape;
    bool flies = true;
    Score score = 0;
    std::span<const BossPhase<Gun>> phases;
    std::optional<int> patience;  ///< Ticks after which it withdraws.
};

}  // namespace arcade::shooter
