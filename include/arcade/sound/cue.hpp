#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace arcade::sound {

/// When every voice is busy, a sound takes the place of a less important one.
enum class Priority : std::uint8_t { minor, normal, vital };

/// A request to play one effect. Ask as often as things happen: rapid repeats are thinned later.
struct Cue {
    std::string_view effect;  ///< A file under `assets/audio/effects/`, as a literal: `"brick/break"`.
    Priority priority = Priority::normal;
    int semitones = 0;  ///< Raises the pitch, for chains.
};

using Cues = std::vector<Cue>;

}  // namespace arcade::sound
