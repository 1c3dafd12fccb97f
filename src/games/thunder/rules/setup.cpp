#include "games/thunder/rules/setup.hpp"

#include <algorithm>

namespace arcade::thunder {
namespace {

std::string_view chosen(const RunOptions& options, const std::string& option) {
    const auto found = options.choices.find(option);
    return found == options.choices.end() ? std::string_view{} : found->second;
}

template <class Enum>
Enum named(std::span<const std::string_view> names, std::string_view name, Enum usual) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? usual : static_cast<Enum>(found - names.begin());
}

/// The grade that a campaign has usually earned by then.
std::size_t usual_grade(Place place) {
    return place.stage == 0 ? place.encounter : std::min(place.stage + 1, grades.size() - 1);
}

}  // namespace

CampaignSetup setup_for(const RunOptions& options, const std::optional<Checkpoint>& resumed) {
    CampaignSetup setup{
        .course = named(course_names, options.mode, Course::campaign),
        .difficulty = named(difficulty_names, chosen(options, "difficulty"), Difficulty::normal),
        .seed = options.seed};
    const auto ship = std::ranges::find(ship_models, chosen(options, "ship"), &ShipModel::id);
    if (ship != ship_models.end()) setup.ship = &*ship;

    Place place = place_named(chosen(options, "start")).value_or(Place{});
    setup.skips_ahead = setup.course == Course::practice || place != Place{};
    if (setup.course == Course::boss_rush) place.encounter = setup.stages[place.stage].encounters.size();
    setup.start = resumed.value_or(Checkpoint{.place = place,
                                              .kit = {.grade = usual_grade(place)},
                                              .tally = {.is_untouched = place.encounter == 0}});
    return setup;
}

}  // namespace arcade::thunder
