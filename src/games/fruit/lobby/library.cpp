#include "games/fruit/lobby/library.hpp"

#include <fmt/core.h>

namespace arcade::fruit {
namespace {

constexpr std::string_view record_prefix = "theme/";

std::string record_key(std::string_view id) {
    return fmt::format("{}{}", record_prefix, id);
}

std::string picture_key(std::string_view id, std::string_view digest) {
    return fmt::format("picture/{}/{}", id, digest);
}

std::optional<Picture> restored(const gfx::PictureCodec& codec, const ThemeRecord::Slot& slot,
                                std::string bytes, gfx::PictureBounds bounds) {
    if (digest_of(bytes) != slot.digest) return std::nullopt;
    try {
        gfx::Photo photo(codec.decode(bytes, bounds));
        return Picture{std::move(photo), std::make_shared<const std::string>(std::move(bytes)), slot.crop};
    } catch (const gfx::PictureError&) {
        return std::nullopt;
    }
}

}  // namespace

Library::Library(game::Services& services) : services_(services) {
    for (const std::string& key : services.shelf().keys(record_prefix)) {
        if (auto record =
                read_record(key.substr(record_prefix.size()), services.shelf().get(key).value_or(""))) {
            records_.push_back(std::move(*record));
        } else {
            services.notify("themes.record-damaged");
        }
    }
}

const ThemeRecord* Library::find(std::string_view id) const {
    const auto found = std::ranges::find(records_, id, &ThemeRecord::id);
    return found == records_.end() ? nullptr : &*found;
}

std::string Library::free_name(const std::string& wanted, std::string_view id) const {
    const auto is_taken = [&](const std::string& name) {
        return find_set(name) || std::ranges::any_of(records_, [&](const ThemeRecord& other) {
                   return other.name == name && other.id != id;
               });
    };
    std::string name = wanted;
    for (int number = 2; is_taken(name); ++number) name = fmt::format("{} {}", wanted, number);
    return name;
}

void Library::save(OwnTheme& theme) {
    if (theme.id.empty()) theme.id = free_id();
    game::Shelf::Changes changes = erasure_of_pictures(theme.id);
    ThemeRecord record{theme.id, theme.name, theme.set};
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (const auto& picture = theme.slots[slot]) {
            const std::string digest = digest_of(*picture->bytes);
            changes[picture_key(theme.id, digest)] = *picture->bytes;
            record.slots[slot] = {digest, picture->crop};
        }
    }
    changes[record_key(theme.id)] = written(record);
    services_.shelf().change(std::move(changes));
    const auto old = std::ranges::find(records_, theme.id, &ThemeRecord::id);
    (old == records_.end() ? records_.emplace_back() : *old) = std::move(record);
}

void Library::save_crops(const OwnTheme& theme) {
    const auto record = std::ranges::find(records_, theme.id, &ThemeRecord::id);
    if (record == records_.end()) return;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        auto& stored = record->slots[slot];
        if (const auto& picture = theme.slots[slot]; picture && stored) stored->crop = picture->crop;
    }
    services_.shelf().change({{record_key(theme.id), written(*record)}});
}

void Library::erase(const std::string& id) {
    game::Shelf::Changes changes = erasure_of_pictures(id);
    changes[record_key(id)] = std::nullopt;
    services_.shelf().change(std::move(changes));
    std::erase_if(records_, [&id](const ThemeRecord& record) { return record.id == id; });
}

void Library::load(const ThemeRecord& record, Detail detail, std::function<void(OwnTheme)> loaded) {
    std::array<std::string, slot_count> bytes;
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (const auto& stored = record.slots[slot])
            bytes[slot] = services_.shelf().get(picture_key(record.id, stored->digest)).value_or("");
    }
    const gfx::PictureBounds bounds = detail == Detail::full ? background_bounds : thumbnail_bounds;
    services_.jobs().run([&services = services_, &codec = services_.pictures(), record, bounds,
                          bytes = std::move(bytes), loaded = std::move(loaded)]() mutable {
        OwnTheme theme{record.id, record.name, record.set};
        bool is_whole = true;
        for (std::size_t slot = 0; slot < slot_count; ++slot) {
            if (const auto& stored = record.slots[slot]) {
                theme.slots[slot] = restored(codec, *stored, std::move(bytes[slot]), bounds);
                is_whole = is_whole && theme.slots[slot];
            }
        }
        return [&services, is_whole, theme = std::move(theme), loaded = std::move(loaded)] {
            if (!is_whole) services.notify("themes.picture-damaged", theme.name);
            loaded(theme);
        };
    });
}

/// It asks the shelf too, where another window's themes and unreadable ones may be.
std::string Library::free_id() const {
    for (std::size_t number = records_.size() + 1;; ++number) {
        std::string id = fmt::format("own-{:04}", number);
        if (find(id) == nullptr && !services_.shelf().get(record_key(id))) return id;
    }
}

game::Shelf::Changes Library::erasure_of_pictures(std::string_view id) const {
    game::Shelf::Changes changes;
    for (const std::string& key : services_.shelf().keys(picture_key(id, ""))) changes[key] = std::nullopt;
    return changes;
}

}  // namespace arcade::fruit
