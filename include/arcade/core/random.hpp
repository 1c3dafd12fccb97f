#pragma once

#include <cstdint>

namespace arcade {

/// Scrambles `value` so that every input bit affects every output bit (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// One seed gives several independent sequences, so that what the player does never changes what comes next.
enum class Stream : std::uint8_t { spawning, drops, play, cosmetic, pilot };

/// A seeded generator that gives the same numbers on every platform, which the standard distributions do not.
/// Draw one number per statement: compilers evaluate a call's arguments in different orders.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed, Stream stream = Stream::spawning)
        : state_(scrambled(scrambled(seed) + static_cast<std::uint64_t>(stream))) {}

    constexpr std::uint64_t next() { return scrambled(state_ += 0x9e3779b97f4a7c15U); }

    /// From 0 up to, but not including, `count`.
    constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// From `low` up to `high`.
    constexpr float between(float low, float high) {
        return low + (high - low) * static_cast<float>(next() >> 40U) * 0x1p-24F;
    }

    constexpr bool chance(float probability) { return between(0, 1) < probability; }

    void serialize(auto& archive) { archive(state_); }

private:
    std::uint64_t state_;
};

}  // namespace arcade
