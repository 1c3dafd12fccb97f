#include "games/thunder/view/event_sounds.hpp"

#include "arcade/core/overloaded.hpp"

namespace arcade::thunder {

std::optional<sound::Cue> cue_for(const Event& event, const Ship& ship) {
    using Cue = sound::Cue;
    using enum sound::Priority;
    const auto answer = Overloaded{
        [&](ShipFired) {
            return Cue{ship.has_active(Item::power) ? "thunder/power-shot" : "thunder/shot", minor};
        },
        [](ItemRanOut out) {
            return Cue{out.item == Item::shield ? "shooter/shield-down" : "thunder/empty"};
        },
        [](EnemyFired fired) {
            return Cue{fired.kind == ShotKind::missile ? "thunder/enemy-missile" : "thunder/enemy-shot",
                       minor};
        },
        [](ShipHurt) { return Cue{"shooter/hurt", vital}; },
        [](ShipUpgraded) { return Cue{"thunder/upgrade", vital}; },
        [](ShipLost) { return Cue{"shooter/death", vital}; },
        [](Grazed) { return Cue{"thunder/graze"}; },
        [](ItemChosen) { return Cue{"thunder/select"}; },
        [](ItemRefused) { return Cue{"thunder/empty"}; },
        [](EnemyHit) { return Cue{"shooter/hit", minor}; },
        [](ShotBlocked) { return Cue{"shooter/shield-hit", minor}; },
        [](BossSighted) { return Cue{"thunder/warning", vital}; },
        [](AttackAnnounced) { return Cue{"thunder/charge", vital}; },
        [](BeamLit) { return Cue{"thunder/laser", vital}; },
        [](PhaseBroken) { return Cue{"thunder/boss-phase", vital}; },
        [](HullShed) { return Cue{"thunder/boss-death", vital}; },
        [](BossDown) { return Cue{"thunder/boss-death", vital}; },
        [](const auto&) { return std::nullopt; }};
    return std::visit<std::optional<Cue>>(answer, event);
}

}  // namespace arcade::thunder
