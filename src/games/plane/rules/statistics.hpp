#pragma once

namespace arcade::plane {

/// What a run of either mode has come to so far.
struct Statistics {
    int ticks = 0;
    int kills = 0;

    // Classic.
    int bullets_fired = 0;
    int hits = 0;

    // Arcade.
    int formations = 0;  ///< Wiped out.
    int bosses = 0;
    int flawless_levels = 0;
    int longest_chain = 0;
    unsigned weapons_fired = 0;  ///< A bit for each.

    void serialize(auto& archive) {
        archive(ticks, kills, bullets_fired, hits, formations, bosses, flawless_levels, longest_chain,
                weapons_fired);
    }
};

}  // namespace arcade::plane
