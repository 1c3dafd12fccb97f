#include "games/thunder/rules/setup.hpp"

#include "arcade/core/choices.hpp"

namespace arcade::thunder {
namespace {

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

Checkpoint first_checkpoint(Place place, Course course) {
    if (course == Course::boss_rush) place.encounter = campaign_stages()[place.stage].encounters.size();
    return {.place = place,
            .kit = {.grade = usual_grade(place)},
            .report = {.is_untouched = place.encounter == 0}};
}

Place chosen_place(const Choices& choices) {
    return place_named(chosen(choices, "start")).value_or(Place{});
}

CampaignSetup setup_for(const RunSpec& spec) {
    const Course course = named(course_names, spec.mode, Course::campaign);
    return {
        .course = course,
        .difficulty = named(difficulty_names, chosen(spec.choices, "difficulty"), Difficulty::normal),
        .ship = &chosen_row(ship_models, spec.choices, "ship"),
        .seed = spec.seed,
        .start = first_checkpoint(course == Course::practice ? chosen_place(spec.choices) : Place{}, course)};
}

}  // namespace arcade::thunder
