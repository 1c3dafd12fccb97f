#include <exception>

#include "arcade/store/store.hpp"
#include "store/writer.hpp"

namespace arcade::store {
namespace {

/// One game's shelf within a transaction.
class ShelfRows {
public:
    ShelfRows(Database& database, std::string_view game) : database_(database), game_(game) {}

    std::optional<std::string> get(std::string_view key) {
        // This goes as far as the row's own page, where damage would cost other rows too.
        const std::int64_t row = database_.integer(
            "SELECT rowid FROM shelf WHERE game = ? AND key = ? AND length(value) >= 0", game_, key);
        if (row == 0) return std::nullopt;
        try {
            Statement found = database_.query("SELECT value, hash FROM shelf WHERE rowid = ?", row);
            found.step();
            std::string value = found.text(0);
            // Values from format 1 have no hash.
            if (found.is_null(1) || found.text(1) == hash_of(value)) return value;
        } catch (const DatabaseError& error) {
            if (!error.means_damage()) throw;
        }
        return std::nullopt;
    }

    std::vector<std::string> keys(std::string_view prefix) {
        std::vector<std::string> keys;
        Statement rows =
            database_.query("SELECT key FROM shelf WHERE game = ? AND key >= ? ORDER BY key", game_, prefix);
        while (rows.step() && rows.text(0).starts_with(prefix)) keys.push_back(rows.text(0));
        return keys;
    }

    void apply(const Shelf::Changes& changes) {
        for (const auto& [key, value] : changes) {
            if (!value) {
                database_.change("DELETE FROM shelf WHERE game = ? AND key = ?", game_, key);
            } else if (get(key) != value) {
                database_.change("REPLACE INTO shelf VALUES (?, ?, ?, ?)", game_, key, Blob{*value},
                                 hash_of(*value));
            }
        }
    }

private:
    Database& database_;
    std::string_view game_;
};

/// Shields an amendment from failures of the file, which it might catch and take for a missing value.
class ShieldedRows final : public ShelfContents {
public:
    explicit ShieldedRows(ShelfRows& rows) : rows_(rows) {}

    std::optional<std::string> get(std::string_view key) override { return shield(&ShelfRows::get, key); }
    std::vector<std::string> keys(std::string_view prefix) override {
        return shield(&ShelfRows::keys, prefix);
    }

    Shelf::Changes changes_by(const Shelf::Amendment& amendment) {
        Shelf::Changes changes = amendment(*this);
        if (failure_) std::rethrow_exception(failure_);
        return changes;
    }

private:
    template <class Result>
    Result shield(Result (ShelfRows::*reading)(std::string_view), std::string_view key) {
        try {
            if (!failure_) return (rows_.*reading)(key);
        } catch (const DatabaseError&) {
            failure_ = std::current_exception();
        }
        return {};
    }

    ShelfRows& rows_;
    std::exception_ptr failure_;
};

class StoredShelf final : public Shelf {
public:
    StoredShelf(Writer& writer, std::string_view game) : writer_(writer), game_(game) {}

    std::optional<std::string> get(std::string_view key) override {
        return writer_.read([&](Session& session) { return ShelfRows(session.database, game_).get(key); });
    }

    std::vector<std::string> keys(std::string_view prefix) override {
        return writer_.read(
            [&](Session& session) { return ShelfRows(session.database, game_).keys(prefix); });
    }

    void amend(Amendment amendment) override {
        writer_.write(
            Edit(Edit::Of::shelf, [game = game_, amendment = std::move(amendment)](Session& session) {
                ShelfRows rows(session.database, game);
                rows.apply(ShieldedRows(rows).changes_by(amendment));
            }));
    }

private:
    Writer& writer_;
    std::string game_;
};

}  // namespace

std::unique_ptr<Shelf> Store::shelf(std::string_view game) {
    return std::make_unique<StoredShelf>(*writer_, game);
}

}  // namespace arcade::store
