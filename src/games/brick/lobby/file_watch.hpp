#pragma once

#include <filesystem>
#include <utility>

namespace arcade::brick {

/// Notices when a file has been saved.
class FileWatch {
public:
    explicit FileWatch(std::filesystem::path file)
        : file_(std::move(file)), reported_(stamp()), seen_(reported_) {}

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

    /// Called once a tick, and true once for each change. A change must hold from one look to the next, so
    /// that a file is not read while it is being saved.
    [[nodiscard]] bool has_changed() {
        if (++ticks_ < ticks_between_looks) return false;
        ticks_ = 0;
        const Stamp now = stamp();
        return std::exchange(seen_, now) == now && std::exchange(reported_, now) != now;
    }

private:
    static constexpr int ticks_between_looks = 10;

    /// When it was written, and its size.
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    [[nodiscard]] Stamp stamp() const {
        std::error_code ignored;
        return {std::filesystem::last_write_time(file_, ignored), std::filesystem::file_size(file_, ignored)};
    }

    std::filesystem::path file_;
    Stamp reported_;
    Stamp seen_;
    int ticks_ = 0;
};

}  // namespace arcade::brick
