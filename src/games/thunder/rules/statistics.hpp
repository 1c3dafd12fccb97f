#pragma once

namespace arcade::thunder {

/// What a run has come to so far.
struct Statistics {
    int kills = 0;
    int grazes = 0;
    int bosses = 0;
    int damage_taken = 0;
    int untouched_stages = 0;
    bool has_beaten_last_boss = false;

    void serialize(auto& archive) {
        archive(kills, grazes, bosses, damage_taken, untouched_stages, has_beaten_last_boss);
    }
};

}  // namespace arcade::thunder
