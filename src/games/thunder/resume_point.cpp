#include "games/thunder/resume_point.hpp"

#include <stdexcept>

#include <nlohmann/json.hpp>

namespace arcade::thunder {
namespace {

constexpr int point_version = 1;

// Far beyond any real run, and far enough below their types' limits to go on counting.
constexpr int largest_count = 1'000'000'000;
constexpr Score largest_score = Score{1} << 60U;

template <class Number>
Number read_count(const nlohmann::json& point, std::string_view key, Number most) {
    const nlohmann::json& value = point.at(std::string(key));
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > static_cast<std::uint64_t>(most))
        throw std::runtime_error("the checkpoint has a bad " + std::string(key));
    return value.get<Number>();
}

Kit read_kit(const nlohmann::json& point, const ShipModel& ship) {
    Kit kit{.wounds = read_count(point, "wounds", ship.full_health - 1),
            .grade = read_count(point, "grade", grades.size() - 1)};
    for (const ItemSpec& spec : item_specs)
        row_of(kit.stock, spec.item) = read_count(point, spec.id, most_of_an_item);
    return kit;
}

}  // namespace

std::string resume_point_of(const Campaign& rules) {
    const Checkpoint& kept = rules.checkpoint();
    nlohmann::json point{
        {"version", point_version},    {"place", id_of(kept.place)},  {"score", kept.score},
        {"wounds", kept.kit.wounds},   {"grade", kept.kit.grade},     {"kills", kept.tally.kills},
        {"grazes", kept.tally.grazes}, {"medals", kept.tally.medals}, {"untouched", kept.tally.is_untouched},
        {"ticks", kept.elapsed_ticks}, {"continues", kept.continues}};
    for (const ItemSpec& spec : item_specs) point[std::string(spec.id)] = row_of(kept.kit.stock, spec.item);
    return point.dump();
}

std::optional<Checkpoint> checkpoint_in(const RunOptions& options) {
    if (options.resume_point.empty()) return std::nullopt;
    const auto point = nlohmann::json::parse(options.resume_point);
    const std::optional<Place> place = place_named(point.at("place").get<std::string>());
    if (point.at("version") != point_version || !place)
        throw std::runtime_error("the checkpoint is from another version");
    return Checkpoint{.place = *place,
                      .score = read_count(point, "score", largest_score),
                      .kit = read_kit(point, *setup_for(options, std::nullopt).ship),
                      .tally = {.kills = read_count(point, "kills", largest_count),
                                .grazes = read_count(point, "grazes", largest_count),
                                .medals = read_count(point, "medals", largest_count),
                                .is_untouched = point.at("untouched").get<bool>()},
                      .elapsed_ticks = read_count(point, "ticks", largest_count),
                      .continues = read_count(point, "continues", largest_count)};
}

}  // namespace arcade::thunder
