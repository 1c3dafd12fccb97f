#include "arcade/jobs/jobs.hpp"

#include <system_error>

namespace arcade::jobs {

Jobs::Jobs(unsigned threads) : most_threads_(threads) {}

Jobs::~Jobs() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Jobs::run(Work work) {
    ++undelivered_;
    try {
        if (threads_.size() < most_threads_) threads_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
        // The system has no more threads to give. A web page has none at all.
        most_threads_ = static_cast<unsigned>(threads_.size());
    }
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(work));
    changed_.notify_all();
}

void Jobs::deliver() {
    if (!is_busy()) return;
    std::unique_lock lock(mutex_);
    if (threads_.empty() && !waiting_.empty()) do_next(lock);
    while (!done_.empty()) {
        const Completion completion = std::move(done_.front());
        done_.pop_front();
        --undelivered_;
        lock.unlock();
        if (completion) completion();
        lock.lock();
    }
}

void Jobs::finish() {
    for (; is_busy(); deliver()) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !done_.empty() || threads_.empty(); });
    }
}

void Jobs::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (stopping_) return;
        do_next(lock);
    }
}

void Jobs::do_next(std::unique_lock<std::mutex>& lock) {
    const Work work = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    Completion completion = work();
    lock.lock();
    done_.push_back(std::move(completion));
    changed_.notify_all();
}

}  // namespace arcade::jobs
