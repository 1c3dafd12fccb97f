#include "arcade/store/store.hpp"

#include <random>

#include "store/data_file.hpp"

namespace arcade::store {

RunId new_run_id() {
    std::random_device entropy;
    return std::uniform_int_distribution<RunId>(1)(entropy);
}

Store::Store(const std::optional<std::filesystem::path>& folder)
    : file_(std::make_unique<DataFile>(folder)) {}

Store::~Store() = default;

bool Store::is_writing() const {
    return file_->is_writing();
}

void Store::finish_writing() {
    file_->finish_writing();
}

std::optional<Trouble> Store::take_trouble() {
    return file_->take_trouble();
}

std::optional<std::string> Store::setting(std::string_view key) {
    return file_->read(
        [&](Database& database) { return database.text("SELECT value FROM settings WHERE key = ?", key); });
}

void Store::set(std::string_view key, std::string_view value) {
    file_->write([key = std::string(key), value = std::string(value)](Database& database) {
        database.change(
            "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value <> ?2",
            key, value);
    });
}

void Store::change_shelf(std::string_view game, ShelfChanges changes) {
    file_->write_and_vouch([game = std::string(game), changes = std::move(changes)](Database& database) {
        for (const auto& [key, value] : changes) {
            if (value) {
                database.change("REPLACE INTO shelf VALUES (?, ?, CAST(? AS BLOB))", game, key, *value);
            } else {
                database.change("DELETE FROM shelf WHERE game = ? AND key = ?", game, key);
            }
        }
    });
}

std::optional<std::string> Store::shelf_value(std::string_view game, std::string_view key) {
    return file_->read([&](Database& database) {
        return database.text("SELECT value FROM shelf WHERE game = ? AND key = ?", game, key);
    });
}

std::vector<std::string> Store::shelf_keys(std::string_view game, std::string_view prefix) {
    return file_->read([&](Database& database) {
        std::vector<std::string> keys;
        Statement rows =
            database.query("SELECT key FROM shelf WHERE game = ? AND key >= ? ORDER BY key", game, prefix);
        while (rows.step() && rows.text(0).starts_with(prefix)) keys.push_back(rows.text(0));
        return keys;
    });
}

}  // namespace arcade::store
