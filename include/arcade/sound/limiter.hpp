#pragma once

#include <cstdint>
#include <span>

namespace arcade::sound {

/// Sounds are mixed this many times too quietly, so that their sum cannot overflow.
inline constexpr int headroom = 4;

/// Brings such a mix up to its true level, and bends the peaks that would clip.
void restore_and_limit(std::span<std::int16_t> samples);

}  // namespace arcade::sound
