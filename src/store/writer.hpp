#pragma once

#include <condition_variable>
#include <thread>

#include "store/data_file.hpp"

namespace arcade::store {

/// Flushes a data file on a thread of its own: after each change, once a second during a trouble, and on
/// closing. Where there are no threads, as on the web, `write` and `poll` do that themselves.
class Writer {
public:
    explicit Writer(const std::optional<std::filesystem::path>& folder);
    /// A thread that the disk holds up for too long is left behind, which harms the file no more than a kill.
    ~Writer();
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;

    void write(Change change);
    template <class Reading>
    auto read(const Reading& reading) {
        auto result = file().read(reading);
        // A trouble that begins here is the thread's to retry.
        if (file().is_in_trouble()) wake();
        return result;
    }
    void finish();
    /// To be called every frame.
    void poll();

    [[nodiscard]] DataFile& file() const { return shared_->file; }

private:
    struct Shared {
        explicit Shared(const std::optional<std::filesystem::path>& folder) : file(folder) {}
        void serve();

        DataFile file;
        std::mutex mutex;
        std::condition_variable changed;
        bool is_closing = false;
        bool has_closed = false;
    };

    void wake();

    std::shared_ptr<Shared> shared_;
    std::thread thread_;
    Clock::time_point next_retry_;  ///< Without a thread.
};

}  // namespace arcade::store
