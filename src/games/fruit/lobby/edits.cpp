#include "games/fruit/lobby/edits.hpp"

#include <utility>

namespace arcade::fruit::edits {
namespace {

std::string_view digest_in(const ThemeRecord& record, std::size_t slot) {
    const auto& picture = record.slots[slot];
    return picture ? std::string_view(picture->digest) : std::string_view();
}

/// Where `record` has the picture that was seen in `slot`.
std::optional<std::size_t> slot_now(const ThemeRecord& record, const ThemeRecord& seen, std::size_t slot) {
    const std::string_view digest = digest_in(seen, slot);
    if (digest_in(record, slot) == digest) return slot;
    for (std::size_t other = 0; other < slot_count; ++other) {
        if (digest_in(record, other) == digest && digest_in(seen, other) != digest) return other;
    }
    return std::nullopt;
}

std::optional<std::size_t> slot_to_fill(const ThemeRecord& record, const ThemeRecord& seen,
                                        std::size_t slot) {
    if (slot == background_slot || digest_in(record, slot) == digest_in(seen, slot)) return slot;
    for (std::size_t step = 0; step < level_slots; ++step) {
        if (const std::size_t level = (slot + step) % level_slots; !record.slots[level]) return level;
    }
    return std::nullopt;
}

}  // namespace

Edit rename(std::string name) {
    return [name = std::move(name)](ThemeRecord& record) { record.name = name; };
}

Edit swap_levels(std::size_t first, std::size_t second) {
    return [=](ThemeRecord& record) { std::swap(record.slots[first], record.slots[second]); };
}

Edit crop(ThemeRecord seen, std::size_t slot, Crop crop) {
    return [seen = std::move(seen), slot, crop](ThemeRecord& record) {
        if (const auto now = slot_now(record, seen, slot))
            record.slots[*now] = {std::string(digest_in(seen, slot)), crop};
    };
}

Edit remove(ThemeRecord seen, std::size_t slot) {
    return [seen = std::move(seen), slot](ThemeRecord& record) {
        if (const auto now = slot_now(record, seen, slot)) record.slots[*now].reset();
    };
}

Edit place(ThemeRecord seen, const Pictures& pictures, std::vector<std::size_t> slots) {
    std::vector<ThemeRecord::Slot> placed;
    placed.reserve(pictures.size());
    for (const Picture& picture : pictures) placed.push_back({picture.digest, picture.crop});
    return
        [seen = std::move(seen), placed = std::move(placed), slots = std::move(slots)](ThemeRecord& record) {
            for (std::size_t index = 0; index < placed.size(); ++index) {
                if (const auto slot = slot_to_fill(record, seen, slots[index]))
                    record.slots[*slot] = placed[index];
            }
        };
}

bool can_undo(const ThemeRecord& record, const ThemeRecord& before, const ThemeRecord& after) {
    for (std::size_t slot = 0; slot < slot_count; ++slot) {
        if (before.slots[slot] != after.slots[slot] && record.slots[slot] != after.slots[slot]) return false;
    }
    return before.name == after.name || record.name == after.name;
}

Edit undo(ThemeRecord before, ThemeRecord after) {
    return [before = std::move(before), after = std::move(after)](ThemeRecord& record) {
        if (!can_undo(record, before, after)) return;
        if (before.name != after.name) record.name = before.name;
        for (std::size_t slot = 0; slot < slot_count; ++slot) {
            if (before.slots[slot] != after.slots[slot]) record.slots[slot] = before.slots[slot];
        }
    };
}

}  // namespace arcade::fruit::edits
