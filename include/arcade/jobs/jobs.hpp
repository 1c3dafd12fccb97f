#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace arcade::jobs {

/// Slow work, kept out of the frame. All calls are made from the main thread.
class Jobs {
public:
    /// What to do back on the main thread; may be empty.
    using Completion = std::function<void()>;
    /// Runs on a worker, so it owns all that it touches, and does not throw.
    using Work = std::function<Completion()>;

    /// With one thread, work is done in order. With none, as on the web, each `deliver` does one piece.
    explicit Jobs(unsigned threads);
    /// Work that has not begun is dropped.
    ~Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;

    void run(Work work);

    /// Runs the completions of the work that is done.
    void deliver();
    /// Waits for all work, and for any that its completions start.
    void finish();
    [[nodiscard]] bool is_busy() const { return undelivered_ > 0; }

private:
    void serve();
    void do_next(std::unique_lock<std::mutex>& lock);

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Work> waiting_;
    std::deque<Completion> done_;
    bool stopping_ = false;
    int undelivered_ = 0;
    unsigned most_threads_;
    std::vector<std::thread> threads_;  // Started at first need.
};

}  // namespace arcade::jobs
