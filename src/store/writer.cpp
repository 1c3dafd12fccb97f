#include "store/writer.hpp"

namespace arcade::store {
namespace {

constexpr std::chrono::seconds retry_period(1);
constexpr std::chrono::milliseconds longest_closing(1800);

}  // namespace

Writer::Writer(const std::optional<std::filesystem::path>& folder)
    : shared_(std::make_shared<Shared>(folder)) {
    try {
        thread_ = std::thread([shared = shared_] { shared->serve(); });
    } catch (const std::system_error&) {
        next_retry_ = Clock::now() + retry_period;
    }
}

// NOLINTNEXTLINE(bugprone-exception-escape): whatever goes wrong with the file is caught further in.
Writer::~Writer() {
    if (!thread_.joinable()) {
        file().flush_at_close();
        return;
    }
    std::unique_lock lock(shared_->mutex);
    shared_->is_closing = true;
    shared_->changed.notify_all();
    const bool has_closed =
        shared_->changed.wait_for(lock, longest_closing, [this] { return shared_->has_closed; });
    lock.unlock();
    has_closed ? thread_.join() : thread_.detach();
}

void Writer::write(Change change) {
    file().add(std::move(change));
    if (file().is_in_trouble()) return;
    thread_.joinable() ? wake() : file().flush();
}

void Writer::finish() {
    file().flush();
    if (file().is_in_trouble()) wake();
}

void Writer::poll() {
    if (thread_.joinable() || !file().is_in_trouble() || Clock::now() < next_retry_) return;
    file().flush();
    next_retry_ = Clock::now() + retry_period;
}

void Writer::wake() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->changed.notify_all();
}

void Writer::Shared::serve() {
    for (std::unique_lock lock(mutex); !has_closed;) {
        changed.wait(lock, [this] { return is_closing || file.is_writing() || file.is_in_trouble(); });
        changed.wait_for(lock, retry_period, [this] { return is_closing || !file.is_in_trouble(); });
        const bool is_last = is_closing;
        lock.unlock();
        is_last ? file.flush_at_close() : file.flush();
        lock.lock();
        has_closed = is_last;
    }
    changed.notify_all();
}

}  // namespace arcade::store
