#include "games/fruit/lobby/theme_loader.hpp"

#include <utility>

namespace arcade::fruit {
namespace {

/// Pictures as the shelf gave them, by the digests that they should have.
using StoredBytes = std::map<std::string, std::shared_ptr<const std::string>>;

void decode_into(Pictures& pictures, const gfx::PictureCodec& codec, const StoredBytes& stored,
                 gfx::PictureBounds bounds) {
    for (const auto& [digest, bytes] : stored) {
        if (digest_of(*bytes) != digest) continue;
        try {
            pictures.push_back({gfx::Photo(codec.decode(*bytes, bounds)), bytes, digest});
        } catch (const gfx::PictureError&) {
            continue;
        }
    }
}

OwnTheme theme_with(const ThemeRecord& record, const Pictures& pictures) {
    OwnTheme theme{record.id, record.name, record.set};
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        const auto& stored = record.slots[slot];
        if (!stored) continue;
        const auto picture = std::ranges::find(pictures, stored->digest, &Picture::digest);
        if (picture != pictures.end()) theme.slots[slot].emplace(*picture).crop = stored->crop;
    }
    return theme;
}

}  // namespace

void ThemeLoader::prepare(const ThemeRecord& record) {
    if (std::exchange(wanted_, record) == record) return;
    held_.clear();
    load(record, background_bounds, [this, record](const OwnTheme& theme) {
        if (wanted_ == record && held_.empty()) held_ = pictures_of(theme);
    });
}

OwnTheme ThemeLoader::open(const ThemeRecord& record, Pictures decoded) {
    decoded.insert(decoded.end(), held_.begin(), held_.end());
    OwnTheme theme = decoder(record, std::move(decoded), background_bounds)();
    tell_of_damage(record, theme);
    wanted_ = record;
    held_ = pictures_of(theme);
    return theme;
}

void ThemeLoader::load_thumbnails(const ThemeRecord& record, Loaded loaded) {
    load(record, thumbnail_bounds, std::move(loaded));
}

std::function<OwnTheme()> ThemeLoader::decoder(const ThemeRecord& record, Pictures decoded,
                                               gfx::PictureBounds bounds) {
    StoredBytes stored;
    for (const auto& slot : record.slots) {
        if (slot && std::ranges::count(decoded, slot->digest, &Picture::digest) == 0)
            stored[slot->digest] =
                std::make_shared<const std::string>(store_.picture_bytes(record.id, slot->digest));
    }
    return [&codec = files_.pictures(), record, decoded = std::move(decoded), stored = std::move(stored),
            bounds] {
        Pictures pictures = decoded;
        decode_into(pictures, codec, stored, bounds);
        return theme_with(record, pictures);
    };
}

void ThemeLoader::load(const ThemeRecord& record, gfx::PictureBounds bounds, Loaded loaded) {
    jobs_.run([this, record, decode = decoder(record, {}, bounds), loaded = std::move(loaded)]() mutable {
        return [this, record, theme = decode(), loaded = std::move(loaded)] {
            tell_of_damage(record, theme);
            loaded(theme);
        };
    });
}

void ThemeLoader::tell_of_damage(const ThemeRecord& record, const OwnTheme& theme) {
    const std::size_t known = known_damaged_.size();
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (const auto& stored = record.slots[slot]; stored && !theme.slots[slot])
            known_damaged_.emplace(record.id, stored->digest);
    }
    if (known_damaged_.size() > known) dialogs_.notify("themes.picture-damaged", record.name);
}

}  // namespace arcade::fruit
