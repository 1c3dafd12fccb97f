#pragma once

#include <vector>

#include "arcade/core/random.hpp"
#include "games/plane/rules/raid/raider.hpp"

namespace arcade::plane::raid {

inline constexpr std::size_t most_raiders = 128;

/// Decides which wave comes when. The player has no say in it.
class Waves {
public:
    explicit Waves(std::uint64_t seed) : random_(seed, Stream::spawning) {}

    /// Adds what is due `tick` ticks into a level that has no boss.
    void send(int level, int tick, std::vector<Raider>& raiders);

private:
    const Formation& pick(int level);
    void launch(const Formation& formation, std::optional<Prize> cargo, std::vector<Raider>& raiders);

    Random random_;
    int wait_ = ticks_per_second / 2;
    int launched_ = 0;
    std::size_t introduced_ = 0;
    std::size_t last_ = 0;
};

}  // namespace arcade::plane::raid
