#include "games/thunder/start_point.hpp"

#include "arcade/game/start_point.hpp"

namespace arcade::thunder {
namespace {

constexpr int point_version = 1;
constexpr std::string_view ending_id = "ending";

}  // namespace

nlohmann::json start_point_of(const Checkpoint& checkpoint) {
    nlohmann::json point{{"version", point_version},
                         {"place", checkpoint.is_at_ending ? ending_id : id_of(checkpoint.place)},
                         {"score", checkpoint.score},
                         {"wounds", checkpoint.kit.wounds},
                         {"grade", checkpoint.kit.grade},
                         {"kills", checkpoint.report.kills},
                         {"grazes", checkpoint.report.grazes},
                         {"medals", checkpoint.report.medals},
                         {"untouched", checkpoint.report.is_untouched},
                         {"ticks", checkpoint.elapsed_ticks},
                         {"continues", checkpoint.continues}};
    for (const ItemSpec& spec : item_specs)
        point[std::string(spec.id)] = row_of(checkpoint.kit.stock, spec.item);
    return point;
}

Checkpoint checkpoint_in(const nlohmann::json& point, const ShipModel& ship) {
    const auto id = point.at("place").get<std::string>();
    const std::optional<Place> place = id == ending_id ? campaign_places().back() : place_named(id);
    if (point.at("version") != point_version || !place)
        throw std::runtime_error("the checkpoint is from another version");

    // The usual limit is far beyond any real run, and far enough below an int's to go on counting.
    const auto count = [&](std::string_view key, int most = 1'000'000'000) {
        return game::stored_number(point, std::string(key), 0, most);
    };
    Checkpoint checkpoint{
        .place = *place,
        .score = game::stored_number(point, "score", Score{0}, game::highest_score),
        .kit = {.wounds = count("wounds", ship.full_health - 1),
                .grade = game::stored_number(point, "grade", std::size_t{0}, grades.size() - 1)},
        .report = {.kills = count("kills"),
                   .grazes = count("grazes"),
                   .medals = count("medals"),
                   .is_untouched = point.at("untouched").get<bool>()},
        .elapsed_ticks = count("ticks"),
        .continues = count("continues"),
        .is_at_ending = id == ending_id};
    for (const ItemSpec& spec : item_specs)
        row_of(checkpoint.kit.stock, spec.item) = count(spec.id, most_of_an_item);
    return checkpoint;
}

}  // namespace arcade::thunder
