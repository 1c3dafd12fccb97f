#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <set>

#include "store/backlog.hpp"
#include "store/disk_file.hpp"

namespace arcade::store {

/// The file and the changes that wait to go into it. While a trouble lasts they go on waiting, and readings
/// are of a stand-in: a copy of the file in memory with those changes made.
///
/// A second thread may flush it, and ask whether it should.
class DataFile {
public:
    explicit DataFile(std::optional<std::filesystem::path> folder);

    /// Never waits.
    void add(Change change);
    /// Tries to write all that waits: the shelf in one transaction, and the rest in another.
    void flush();
    /// The same for the last time, with some patience even during a trouble.
    void flush_at_close();

    /// What `reading` returns once every change has been made.
    template <class Reading>
    auto read(const Reading& reading) {
        std::invoke_result_t<Reading, Session&> result{};
        look([&](Session& session) { result = reading(session); });
        return result;
    }

    [[nodiscard]] bool is_writing() const;
    [[nodiscard]] bool is_in_trouble() const { return is_in_trouble_; }
    [[nodiscard]] std::optional<Trouble> take_trouble();

private:
    struct StandIn {
        std::unique_ptr<Database> database;
        RunIds ids;
    };

    void look(const Work& reading);
    bool use_file(Clock::duration patience, const Work& reading);
    void transact(Database::Access access, Clock::time_point deadline, const Work& work);
    bool use_stand_in(DiskFile::Copying copying, const Work& reading);
    void begin_trouble(Trouble trouble, Backlog unwritten);
    void end_trouble();

    std::mutex file_mutex_;  ///< Held for a whole transaction. It guards the next three, and is taken first.
    DiskFile disk_;
    RunIds ids_;
    std::optional<StandIn> stand_in_;

    mutable std::mutex mutex_;  ///< Held for a moment. It guards the rest.
    Backlog unwritten_;
    std::optional<Backlog> unshown_;  ///< What the stand-in lacks, while there is one.
    bool is_flushing_ = false;
    std::atomic<bool> is_in_trouble_ = false;
    std::set<Trouble::Kind> told_;
    std::deque<Trouble> news_;
};

}  // namespace arcade::store
