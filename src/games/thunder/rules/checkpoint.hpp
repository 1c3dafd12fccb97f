#pragma once

#include "games/thunder/rules/ship.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// How one stage went. The bonuses are paid as it is cleared.
struct StageReport {
    int kills = 0;
    int grazes = 0;
    int medals = 0;
    bool is_untouched = true;  ///< Flown from its start without damage.
    Score health_bonus = 0;
    Score item_bonus = 0;

    void serialize(auto& archive) { archive(kills, grazes, medals, is_untouched, health_bonus, item_bonus); }
};

/// All that a run carries past the start of a stage or the sighting of a boss, and can go on from.
struct Checkpoint {
    Place place;
    Score score = 0;
    Kit kit;
    StageReport report;
    int elapsed_ticks = 0;
    int continues = 0;
    bool is_at_ending = false;  ///< The boss of `place` was the last, and has fallen.

    /// For a new run after a death: no score or time, full health, the same guns and at least one of each
    /// item.
    [[nodiscard]] Checkpoint for_another_try() const {
        Checkpoint again{.place = place,
                         .kit = kit,
                         .report = {.is_untouched = place.encounter == 0},
                         .continues = continues + 1};
        again.kit.wounds = 0;
        for (int& held : again.kit.stock) held = std::max(held, 1);
        return again;
    }

    void serialize(auto& archive) {
        archive(place, score, kit, report, elapsed_ticks, continues, is_at_ending);
    }
};

}  // namespace arcade::thunder
