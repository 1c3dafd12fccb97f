#pragma once

#include <span>

#include "arcade/core/bytes.hpp"
#include "arcade/core/input.hpp"

// A run's log: one command a tick, in pieces that can each be read alone.
namespace arcade {

/// `command` as the rules see it and the log keeps it: places to 1/16 of a unit, a stick to 1/64 of its
/// reach, tilt to 1/32 m/s², the first twelve presses of a tick, and what is held in no particular order.
[[nodiscard]] Command rounded(const Command& command);

class LogWriter {
public:
    /// A command as whole numbers, most of which stay the same from tick to tick.
    using Fields = std::array<std::int64_t, 10 * most_seats + 1>;

    void add(const Command& command);
    /// All that has been added since the last piece.
    [[nodiscard]] std::string take_piece();

private:
    void write_repeats();

    ByteWriter bytes_;
    Fields last_{};
    std::uint64_t repeats_ = 0;
};

/// Reads a log command by command. A copy reads on from the same place. The pieces must outlive it.
class LogReader {
public:
    explicit LogReader(std::span<const std::string> pieces) : pieces_(pieces) {}

    /// Nothing at the end. It throws `std::runtime_error` if the log is damaged.
    [[nodiscard]] std::optional<Command> next();

private:
    std::span<const std::string> pieces_;
    ByteReader bytes_{{}};
    LogWriter::Fields fields_{};
    std::uint64_t repeats_left_ = 0;
};

}  // namespace arcade
