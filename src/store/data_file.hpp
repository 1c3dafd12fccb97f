#pragma once

#include <optional>

#include "arcade/jobs/jobs.hpp"
#include "arcade/store/trouble.hpp"
#include "store/database.hpp"

namespace arcade::store {

[[nodiscard]] std::filesystem::path data_file_in(const std::filesystem::path& folder);

/// The database behind the store: it opens whatever is there, writes on a worker, and turns every failure
/// into a `Trouble`. The worker has the connection to itself, since the main thread waits before using it.
class DataFile {
public:
    using Work = std::function<void(Database&)>;

    explicit DataFile(const std::optional<std::filesystem::path>& folder);
    ~DataFile();
    DataFile(const DataFile&) = delete;
    DataFile& operator=(const DataFile&) = delete;

    /// Whether a change that fails is tried again, at each later one and on closing. That is safe only for
    /// a change that means the same whenever it is made, such as raising a score.
    enum class Retry : bool { no, yes };

    /// Queues `change` as one transaction.
    void write(Work change, Retry retry = Retry::no);
    /// Also repeats why nothing is being kept, if that is so: a table that fills up must not pass for saved.
    void write_and_vouch(Work change, Retry retry = Retry::no);

    /// What `reading` returns, or an empty value if it fails.
    template <class Reading>
    auto read(Reading reading) {
        finish_writing();
        std::invoke_result_t<Reading, Database&> result{};
        attempt([&](Database& database) { result = reading(database); });
        return result;
    }

    [[nodiscard]] bool is_writing() const { return writer_.is_busy(); }
    void finish_writing() { writer_.finish(); }
    [[nodiscard]] std::optional<Trouble> take_trouble();

private:
    void open();
    void fall_back_to_memory(Trouble::Kind why);
    void replace_damaged_file();
    bool attempt(const Work& work);
    bool commit(const Work& change);
    void retry_failed();

    std::filesystem::path path_;
    std::unique_ptr<Database> database_;
    std::optional<Trouble::Kind> unkept_because_;
    std::optional<Trouble> trouble_;
    std::deque<Work> failed_;
    jobs::Jobs writer_{1};
};

}  // namespace arcade::store
