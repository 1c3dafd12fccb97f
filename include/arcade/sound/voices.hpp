#pragma once

#include <array>
#include <chrono>
#include <optional>

#include "arcade/sound/cue.hpp"

namespace arcade::sound {

/// Decides which of the mixer's channels plays a cue.
class Voices {
public:
    static constexpr int count = 16;
    using Time = std::chrono::milliseconds;

    /// The channel for a cue that lasts `length`; nothing if it is a rapid repeat or all matter more.
    [[nodiscard]] std::optional<int> assign(const Cue& cue, Time now, Time length);

private:
    struct Voice {
        Cue cue;
        Time started{};
        Time ends{};
    };

    std::array<Voice, count> voices_;
};

}  // namespace arcade::sound
