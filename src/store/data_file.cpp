#include "store/data_file.hpp"

#include <utility>

#include <fmt/core.h>

#include "store/schema.hpp"

namespace arcade::store {
namespace {

std::filesystem::path unused_name_for_damaged(const std::filesystem::path& file) {
    for (int number = 1;; ++number) {
        auto name = file.parent_path() / fmt::format("arcade5.damaged-{}.db", number);
        if (!std::filesystem::exists(name)) return name;
    }
}

}  // namespace

std::filesystem::path data_file_in(const std::filesystem::path& folder) {
    return std::filesystem::absolute(folder) / "arcade5.db";
}

DataFile::DataFile(const std::optional<std::filesystem::path>& folder) {
    if (!folder) {
        fall_back_to_memory(Trouble::Kind::cannot_save);
        return;
    }
    try {
        path_ = data_file_in(*folder);
        std::filesystem::create_directories(*folder);
        open();
    } catch (const DatabaseError& error) {
        error.means_damage() ? replace_damaged_file() : fall_back_to_memory(Trouble::Kind::cannot_save);
    } catch (const std::filesystem::filesystem_error&) {
        fall_back_to_memory(Trouble::Kind::cannot_save);
    }
}

DataFile::~DataFile() {
    finish_writing();
    retry_failed();
}

void DataFile::write(Work change, Retry retry) {
    writer_.run([this, change = std::move(change), retry] {
        retry_failed();
        if (!commit(change) && retry == Retry::yes) failed_.push_back(change);
        return jobs::Jobs::Completion{};
    });
}

void DataFile::write_and_vouch(Work change, Retry retry) {
    write(
        [this, change = std::move(change)](Database& database) {
            if (unkept_because_) trouble_ = {*unkept_because_};
            change(database);
        },
        retry);
}

std::optional<Trouble> DataFile::take_trouble() {
    writer_.deliver();
    return is_writing() ? std::nullopt : std::exchange(trouble_, std::nullopt);
}

void DataFile::open() {
    database_ = std::make_unique<Database>(path_);
    const Contents contents = inspect(*database_);
    if (contents == Contents::newer) {
        fall_back_to_memory(Trouble::Kind::newer);
    } else if (contents != Contents::current) {
        migrate(*database_);
    }
}

void DataFile::fall_back_to_memory(Trouble::Kind why) {
    database_ = std::make_unique<Database>(":memory:");
    migrate(*database_);
    unkept_because_ = why;
    trouble_ = {why};
}

void DataFile::replace_damaged_file() {
    const bool replaced_by_another_window = database_->has_moved();
    database_.reset();
    try {
        if (replaced_by_another_window) return open();
        const auto kept_as = unused_name_for_damaged(path_);
        std::filesystem::rename(path_, kept_as);
        open();
        trouble_ = {Trouble::Kind::damaged, kept_as.filename().string()};
    } catch (const std::runtime_error&) {
        fall_back_to_memory(Trouble::Kind::cannot_save);
    }
}

/// Runs `work`, and once more on a new file if it meets damage.
bool DataFile::attempt(const Work& work) {
    for (const bool first_try : {true, false}) {
        try {
            work(*database_);
            return true;
        } catch (const DatabaseError& error) {
            if (!first_try || !(error.means_damage() || database_->has_moved())) break;
            replace_damaged_file();
        }
    }
    trouble_ = {Trouble::Kind::cannot_save};
    return false;
}

bool DataFile::commit(const Work& change) {
    return attempt([&](Database& database) { database.transact([&] { change(database); }); });
}

void DataFile::retry_failed() {
    while (!failed_.empty() && commit(failed_.front())) failed_.pop_front();
}

}  // namespace arcade::store
