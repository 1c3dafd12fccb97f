#include "store/disk_file.hpp"

#include <cerrno>
#include <format>
#include <fstream>

#include "arcade/core/paths.hpp"
#include "store/salvage.hpp"
#include "store/schema.hpp"

namespace arcade::store {
namespace {

namespace fs = std::filesystem;

/// SQLite would do this too, but would not say why it could not.
void create_if_missing(const fs::path& file) {
    if (fs::exists(file)) return;
    fs::create_directories(file.parent_path());
    if (!std::ofstream(file, std::ios::app)) throw std::system_error(errno, std::generic_category());
}

fs::path unused_name_for_damaged(const fs::path& file) {
    for (int number = 1;; ++number) {
        auto name = file.parent_path() / std::format("arcade5.damaged-{}.db", number);
        if (!fs::exists(name)) return name;
    }
}

/// Removes a file that is not wanted after all.
class Provisional {
public:
    explicit Provisional(fs::path file) : file_(std::move(file)) {}
    ~Provisional() {
        std::error_code ignored;
        fs::remove(file_, ignored);
    }
    Provisional(const Provisional&) = delete;
    Provisional& operator=(const Provisional&) = delete;

    [[nodiscard]] const fs::path& path() const { return file_; }
    void keep() { file_.clear(); }

private:
    fs::path file_;
};

bool is_over_quota([[maybe_unused]] std::error_code cause) {
#ifdef EDQUOT
    return cause.value() == EDQUOT;
#else
    return false;
#endif
}

Trouble trouble_of_system(std::error_code cause) {
    using enum std::errc;
    if (cause == no_space_on_device || cause == file_too_large || is_over_quota(cause))
        return {Trouble::Kind::disk_full};
    if (cause == permission_denied || cause == read_only_file_system || cause == operation_not_permitted)
        return {Trouble::Kind::read_only};
    return {Trouble::Kind::cannot_save, cause.message()};
}

}  // namespace

fs::path data_file_in(const fs::path& folder) {
    return fs::absolute(folder) / "arcade5.db";
}

Trouble trouble_behind(const std::runtime_error& error) {
    if (dynamic_cast<const NewerFormat*>(&error) != nullptr) return {Trouble::Kind::newer};
    if (const auto* system = dynamic_cast<const std::system_error*>(&error))
        return trouble_of_system(system->code());
    if (const auto* database = dynamic_cast<const DatabaseError*>(&error)) {
        if (database->code() == SQLITE_FULL) return {Trouble::Kind::disk_full};
        if (database->code() == SQLITE_READONLY) return {Trouble::Kind::read_only};
        if (database->code() == SQLITE_BUSY) return {Trouble::Kind::locked};
        if (database->cause()) return trouble_of_system(database->cause());
    }
    return {Trouble::Kind::cannot_save, error.what()};
}

void DiskFile::transact(Database::Access access, Clock::time_point deadline,
                        const std::function<void(Database&)>& work) try {
    for (int tries_left = 2;; --tries_left) {
        try {
            if (!database_ || database_->has_moved()) open(deadline);
            database_->wait_until(deadline);
            return database_->transact(access, [&] {
                // Another version of the game may have been at the file since it was opened.
                if (format_of(*database_) != present_format)
                    throw DatabaseError(SQLITE_SCHEMA, "the data file's format has changed");
                work(*database_);
            });
        } catch (const DatabaseError& error) {
            if (!database_ || tries_left == 0) throw;
            const bool is_stale = error.code() == SQLITE_SCHEMA || database_->has_moved();
            if (!is_stale && (!error.means_damage() || replacements_left_ == 0)) throw;
            if (!is_stale) replace(*database_);
            database_.reset();
        }
    }
} catch (...) {
    // The next try opens it afresh, since even its permissions may have changed by then.
    database_.reset();
    throw;
}

std::unique_ptr<Database> DiskFile::copy(Copying copying) const {
    auto database = std::make_unique<Database>();
    try {
        const std::string bytes = Database(path()).bytes();
        if (copying == Copying::by_salvage) {
            salvage(bytes, *database);
        } else {
            database->load(bytes);
            if (inspect(*database) < present_format) migrate(*database);
        }
    } catch (const std::runtime_error&) {
        if (copying == Copying::as_it_is) return copy(Copying::by_salvage);
        migrate(*database);
    }
    return database;
}

fs::path DiskFile::path() const {
    if (!folder_) throw std::runtime_error("there is no data folder");
    return data_file_in(*folder_);
}

void DiskFile::open(Clock::time_point deadline) {
    database_.reset();
    create_if_missing(path());
    database_ = std::make_unique<Database>(path());
    database_->wait_until(deadline);
    if (inspect(*database_) < present_format) migrate(*database_);
}

// At every moment the data file is there and is either the old one or the whole of the new one.
void DiskFile::replace(Database& damaged) {
    damaged.reserve();
    if (damaged.has_moved()) return;

    Provisional fresh(path().concat("-new"));
    fs::remove(fresh.path());
    create_if_missing(fresh.path());
    {
        Database database(fresh.path());
        salvage(damaged.bytes(), database);
    }
    Provisional kept(unused_name_for_damaged(path()));
    std::error_code failure;
    fs::create_hard_link(path(), kept.path(), failure);
    if (failure) fs::copy_file(path(), kept.path());
    fs::rename(fresh.path(), path(), failure);
    if (failure) {
        // Windows does not replace a file that is open.
        database_.reset();
        fs::rename(fresh.path(), path());
    }
    fresh.keep();
    --replacements_left_;
    on_damage_(utf8_of(kept.path().filename()));
    kept.keep();
}

void read_unchanged(const fs::path& file, const std::function<void(Database&)>& reading) {
    try {
        Database database(fs::absolute(file));
        database.wait_until(Clock::now() + std::chrono::seconds(2));
        if (inspect(database) < present_format) {
            std::string bytes;
            // Asking for the format takes the lock.
            database.transact(Database::Access::read,
                              [&] { bytes = format_of(database) > 0 ? database.bytes() : ""; });
            database.load(bytes);
            migrate(database);
        }
        database.transact(Database::Access::read, [&] { reading(database); });
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(std::format("cannot read {}: {}", utf8_of(file), error.what()));
    }
}

}  // namespace arcade::store
