#include "store/data_file.hpp"

#include <utility>

namespace arcade::store {
namespace {

/// How long to wait for a lock before calling it a trouble. Another window's save takes far less.
constexpr std::chrono::milliseconds usual_patience(1000);
constexpr std::chrono::milliseconds patience_at_close(500);

}  // namespace

DataFile::DataFile(std::optional<std::filesystem::path> folder)
    : disk_(std::move(folder), [this](const std::string& kept_as) {
          const std::scoped_lock lock(mutex_);
          news_.push_back({Trouble::Kind::damaged, kept_as});
      }) {
    use_file(usual_patience, [](Session&) {});
}

void DataFile::add(Change change) {
    const std::scoped_lock lock(mutex_);
    if (unshown_) unshown_->add(change);
    unwritten_.add(std::move(change));
}

void DataFile::flush() {
    const std::scoped_lock lock(file_mutex_);
    use_file(is_in_trouble_ ? Clock::duration::zero() : usual_patience, {});
}

void DataFile::flush_at_close() {
    const std::scoped_lock lock(file_mutex_);
    if (is_in_trouble_ || is_writing()) use_file(patience_at_close, {});
}

bool DataFile::is_writing() const {
    const std::scoped_lock lock(mutex_);
    return !is_in_trouble_ && (is_flushing_ || !unwritten_.empty());
}

std::optional<Trouble> DataFile::take_trouble() {
    const std::scoped_lock lock(mutex_);
    if (news_.empty()) return std::nullopt;
    Trouble trouble = std::move(news_.front());
    news_.pop_front();
    return trouble;
}

void DataFile::look(const Work& reading) {
    const std::scoped_lock lock(file_mutex_);
    if (!is_in_trouble_ && use_file(usual_patience, reading)) return;
    // A copy may hold damage that shows only when it is used.
    if (!use_stand_in(DiskFile::Copying::as_it_is, reading))
        use_stand_in(DiskFile::Copying::by_salvage, reading);
}

/// Writes what waits, and then does `reading` if there is one.
bool DataFile::use_file(Clock::duration patience, const Work& reading) {
    const Clock::time_point deadline = Clock::now() + patience;
    Backlog batch;
    {
        const std::scoped_lock lock(mutex_);
        std::swap(batch, unwritten_);
        is_flushing_ = !batch.empty();
    }
    const bool only_tests_the_file = batch.empty() && is_in_trouble_;
    // Apart, so that pictures for which there is no room hold up no run.
    Backlog shelf = batch.take_shelf();
    try {
        for (Backlog* part : {&batch, &shelf}) {
            if (!part->empty())
                transact(Database::Access::write, deadline, [&](Session& session) { part->apply(session); });
            *part = {};
        }
        if (reading || only_tests_the_file) transact(Database::Access::read, deadline, reading);
    } catch (const std::runtime_error& error) {
        batch.append(std::move(shelf));
        begin_trouble(trouble_behind(error), std::move(batch));
        return false;
    }
    end_trouble();
    return true;
}

void DataFile::transact(Database::Access access, Clock::time_point deadline, const Work& work) {
    RunIds ids = ids_;
    disk_.transact(access, deadline, [&](Database& database) {
        Session session{database, ids_};
        if (work) work(session);
        ids = std::move(session.ids);
    });
    ids_ = std::move(ids);
}

bool DataFile::use_stand_in(DiskFile::Copying copying, const Work& reading) {
    try {
        const bool is_new = !stand_in_;
        if (is_new) stand_in_ = StandIn{disk_.copy(copying), ids_};
        Backlog lacking;
        {
            const std::scoped_lock lock(mutex_);
            lacking = is_new || !unshown_ ? Backlog(unwritten_) : std::move(*unshown_);
            unshown_.emplace();
        }
        Session session{*stand_in_->database, stand_in_->ids};
        if (!lacking.empty())
            session.database.transact(Database::Access::write, [&] { lacking.apply(session); });
        stand_in_->ids = session.ids;
        reading(session);
        return true;
    } catch (const DatabaseError&) {
        stand_in_.reset();
        return false;
    }
}

void DataFile::begin_trouble(Trouble trouble, Backlog unwritten) {
    const std::scoped_lock lock(mutex_);
    unwritten.append(std::move(unwritten_));
    unwritten_ = std::move(unwritten);
    is_flushing_ = false;
    is_in_trouble_ = true;
    if (!told_.insert(trouble.kind).second) return;
    news_.push_back(std::move(trouble));
    // More of the file may be readable now.
    stand_in_.reset();
}

void DataFile::end_trouble() {
    stand_in_.reset();
    const std::scoped_lock lock(mutex_);
    unshown_.reset();
    told_.clear();
    is_flushing_ = false;
    if (is_in_trouble_.exchange(false)) news_.push_back({Trouble::Kind::over});
}

}  // namespace arcade::store
