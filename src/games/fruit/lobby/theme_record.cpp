#include "games/fruit/lobby/theme_record.hpp"

#include <format>

#include <nlohmann/json.hpp>

namespace arcade::fruit {
namespace {

constexpr int theme_record_version = 1;
constexpr int highest_order = 1 << 30;  // Counting on from it cannot overflow.

ThemeRecord::Slot read_slot(const nlohmann::json& slot) {
    const auto within = [&slot](const char* key, double least, double most) {
        return static_cast<float>(std::clamp(slot.at(key).get<double>(), least, most));
    };
    return {slot.at("digest").get<std::string>(),
            {{within("x", 0, 1), within("y", 0, 1)}, within("zoom", 1, Crop::most_zoom)}};
}

}  // namespace

/// FNV-1a, because `std::hash` may differ from one build to the next.
std::string digest_of(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return std::format("{:016x}", hash);
}

std::string written(const ThemeRecord& record) {
    auto slots = nlohmann::json::array();
    for (const auto& slot : record.slots) {
        slots.push_back(!slot ? nlohmann::json()
                              : nlohmann::json{{"digest", slot->digest},
                                               {"x", slot->crop.centre.x},
                                               {"y", slot->crop.centre.y},
                                               {"zoom", slot->crop.zoom}});
    }
    return nlohmann::json{{"version", theme_record_version},
                          {"name", record.name},
                          {"set", record.set.id},
                          {"slots", slots},
                          {"order", record.order}}
        .dump();
}

std::optional<ThemeRecord> read_record(std::string_view id, std::string_view text) {
    try {
        const auto json = nlohmann::json::parse(text);
        const auto set = find_set(json.at("set").get<std::string>());
        if (json.at("version") != theme_record_version || !set) return std::nullopt;
        ThemeRecord record{std::string(id), json.at("name").get<std::string>(), *set};
        for (std::size_t index = 0; index < slot_count; ++index) {
            if (const auto& slot = json.at("slots").at(index); !slot.is_null())
                record.slots[index] = read_slot(slot);
        }
        record.order = std::clamp(json.value("order", 0), 0, highest_order);
        return record;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

}  // namespace arcade::fruit
