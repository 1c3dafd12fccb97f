#pragma once

namespace arcade::fruit {

/// What the player has done in this run.
struct Statistics {
    int drops = 0;
    int merges = 0;
    int tilted_merges = 0;
    int longest_chain = 0;
    int last_levels_made = 0;
    int last_levels_merged = 0;

    void serialize(auto& archive) {
        archive(drops, merges, tilted_merges, longest_chain, last_levels_made, last_levels_merged);
    }
};

}  // namespace arcade::fruit
