#include "games/fruit/lobby/theme_store.hpp"

#include <format>

#include "arcade/core/identity.hpp"

namespace arcade::fruit {
namespace {

constexpr std::string_view record_prefix = "theme/";

using ThemeRecords = std::vector<ThemeRecord>;

std::string record_key(std::string_view id) {
    return std::format("{}{}", record_prefix, id);
}

std::string picture_key(std::string_view id, std::string_view digest) {
    return std::format("picture/{}/{}", id, digest);
}

std::optional<ThemeRecord> stored_record(ShelfContents& shelf, std::string_view id) {
    return read_record(id, shelf.get(record_key(id)).value_or(""));
}

struct StoredThemes {
    ThemeRecords records;
    std::vector<std::string> damaged_ids;
};

StoredThemes stored_themes(ShelfContents& shelf) {
    StoredThemes stored;
    for (const std::string& key : shelf.keys(record_prefix)) {
        std::string id = key.substr(record_prefix.size());
        if (auto record = stored_record(shelf, id)) {
            stored.records.push_back(std::move(*record));
        } else {
            stored.damaged_ids.push_back(std::move(id));
        }
    }
    std::ranges::sort(stored.records, {},
                      [](const ThemeRecord& record) { return std::tie(record.order, record.id); });
    return stored;
}

std::string free_name_among(const ThemeRecords& records, const std::string& wanted, std::string_view id) {
    const auto is_taken = [&](const std::string& name) {
        return find_set(name) || std::ranges::any_of(records, [&](const ThemeRecord& other) {
                   return other.name == name && other.id != id;
               });
    };
    std::string name = wanted;
    for (int number = 2; is_taken(name); ++number) name = std::format("{} {}", wanted, number);
    return name;
}

Shelf::Changes erasure_of_pictures(ShelfContents& shelf, std::string_view id) {
    Shelf::Changes changes;
    for (const std::string& key : shelf.keys(picture_key(id, ""))) changes[key] = std::nullopt;
    return changes;
}

/// What leaves the shelf with `record` and its pictures, and no others of that theme.
Shelf::Changes changes_for(ShelfContents& shelf, const ThemeRecord& record, const Pictures& at_hand) {
    Shelf::Changes changes = erasure_of_pictures(shelf, record.id);
    for (const auto& slot : record.slots) {
        if (!slot) continue;
        const std::string key = picture_key(record.id, slot->digest);
        changes.erase(key);
        const auto picture = std::ranges::find(at_hand, slot->digest, &Picture::digest);
        if (picture != at_hand.end() && shelf.get(key) != *picture->bytes) changes[key] = *picture->bytes;
    }
    changes[record_key(record.id)] = written(record);
    return changes;
}

}  // namespace

ThemeStore::ThemeStore(Shelf& shelf, game::Dialogs& dialogs) : shelf_(shelf), dialogs_(dialogs) {
    reread();
}

void ThemeStore::reread() {
    StoredThemes stored = stored_themes(shelf_);
    records_ = std::move(stored.records);
    for (const std::string& id : stored.damaged_ids) {
        if (known_damaged_.insert(id).second) dialogs_.notify("themes.record-damaged");
    }
}

const ThemeRecord* ThemeStore::find(std::string_view id) const {
    const auto found = std::ranges::find(records_, id, &ThemeRecord::id);
    return found == records_.end() ? nullptr : &*found;
}

std::string ThemeStore::free_name(const std::string& wanted, std::string_view id) const {
    return free_name_among(records_, wanted, id);
}

std::string ThemeStore::picture_bytes(std::string_view id, std::string_view digest) {
    return shelf_.get(picture_key(id, digest)).value_or("");
}

std::string ThemeStore::create(const std::string& name, const PictureSet& set) {
    std::string id = std::format("own-{:016x}", new_id());
    change([id, name, set](ShelfContents& shelf) {
        const ThemeRecords others = stored_themes(shelf).records;
        return changes_for(shelf,
                           {.id = id,
                            .name = free_name_among(others, name, id),
                            .set = set,
                            .order = others.empty() ? 1 : others.back().order + 1},
                           {});
    });
    return id;
}

void ThemeStore::amend(const std::string& id, Edit edit, const Pictures& pictures) {
    change([id, edit = std::move(edit), pictures](ShelfContents& shelf) {
        auto record = stored_record(shelf, id);
        if (!record) return Shelf::Changes{};
        const std::string old_name = record->name;
        edit(*record);
        if (record->name != old_name)
            record->name = free_name_among(stored_themes(shelf).records, record->name, id);
        return changes_for(shelf, *record, pictures);
    });
}

void ThemeStore::erase(const std::string& id) {
    change([id](ShelfContents& shelf) {
        Shelf::Changes changes = erasure_of_pictures(shelf, id);
        changes[record_key(id)] = std::nullopt;
        return changes;
    });
}

void ThemeStore::change(Shelf::Amendment amendment) {
    shelf_.amend(std::move(amendment));
    reread();
}

}  // namespace arcade::fruit
