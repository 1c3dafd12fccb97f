#pragma once

#include <vector>

#include "arcade/core/random.hpp"
#include "games/plane/rules/arcade/enemy.hpp"

namespace arcade::plane::arcade_mode {

inline constexpr std::size_t most_enemies = 128;

/// Decides which wave comes when. The player has no say in it.
class Waves {
public:
    explicit Waves(std::uint64_t seed) : random_(seed, Stream::spawning) {}

    /// Adds what is due `tick` ticks into a level that has no boss.
    void send(int level, int tick, std::vector<Enemy>& enemies);

    void serialize(auto& archive) { archive(random_, wait_, launched_, introduced_, last_); }

private:
    const Formation& pick(int level);
    void launch(const Formation& formation, std::optional<Prize> cargo, std::vector<Enemy>& enemies);

    Random random_;
    int wait_ = ticks_per_second / 2;
    int launched_ = 0;
    std::size_t introduced_ = 0;
    std::size_t last_ = 0;
};

}  // namespace arcade::plane::arcade_mode
