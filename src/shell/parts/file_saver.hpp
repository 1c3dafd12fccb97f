#pragma once

#include "arcade/shell/machine.hpp"
#include "shell/feedback.hpp"

namespace arcade::shell {

/// Writes a file for the player out of the frame, and tells them where it went or why it did not.
struct FileSaver {
    /// Returns the path, or throws `std::runtime_error`.
    using Write = std::function<std::filesystem::path(const Machine&)>;

    /// The first two are phrases, and literals.
    void save(std::string_view done, std::string_view failed, Write write) const;

    Machine& machine;
    jobs::Jobs& jobs;
    Feedback& feedback;
};

}  // namespace arcade::shell
