#include "arcade/store/store.hpp"

#include "store/writer.hpp"

namespace arcade::store {

Store::Store(const std::optional<std::filesystem::path>& folder)
    : writer_(std::make_unique<Writer>(folder)) {}

Store::~Store() = default;

bool Store::is_writing() const {
    return writer_->file().is_writing();
}

void Store::finish_writing() {
    writer_->finish();
}

bool Store::is_unsaved() const {
    return writer_->file().is_in_trouble();
}

std::optional<Trouble> Store::take_trouble() {
    writer_->poll();
    return writer_->file().take_trouble();
}

std::optional<std::string> Store::setting(std::string_view key) {
    return writer_->read([&](Session& session) {
        return session.database.text("SELECT value FROM settings WHERE key = ?", key);
    });
}

void Store::set(std::string_view key, std::string_view value) {
    writer_->write(
        Edit(Edit::Of::settings, [key = std::string(key), value = std::string(value)](Session& session) {
            session.database.change(
                "INSERT INTO settings VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = ?2 WHERE value <> ?2",
                key, value);
        }));
}

}  // namespace arcade::store
