#include <algorithm>
#include <array>
#include <vector>

#include "games/thunder/rules/stage.hpp"
#include "games/thunder/rules/stages/canyon/canyon.hpp"
#include "games/thunder/rules/stages/city/city.hpp"
#include "games/thunder/rules/stages/coast/coast.hpp"
#include "games/thunder/rules/stages/orbit/orbit.hpp"

namespace arcade::thunder {

std::span<const Stage> campaign_stages() {
    static const std::array stages{Stage{"coast", coast::waves(), coast::encounters()},
                                   Stage{"canyon", canyon::waves(), canyon::encounters(), 150},
                                   Stage{"city", city::waves(), city::encounters(), 200},
                                   Stage{"orbit", orbit::waves(), orbit::encounters(), 250}};
    return stages;
}

std::span<const Place> campaign_places() {
    static const std::vector<Place> places = [] {
        std::vector<Place> all;
        for (std::size_t stage = 0; stage < campaign_stages().size(); ++stage) {
            for (std::size_t met = 0; met <= campaign_stages()[stage].encounters.size(); ++met)
                all.push_back({stage, met});
        }
        return all;
    }();
    return places;
}

std::string_view id_of(Place place) {
    const Stage& stage = campaign_stages()[place.stage];
    return place.encounter == 0 ? stage.id : stage.encounters[place.encounter - 1].boss->id;
}

std::optional<Place> place_named(std::string_view id) {
    const std::span<const Place> places = campaign_places();
    const auto found = std::ranges::find(places, id, id_of);
    return found == places.end() ? std::nullopt : std::optional(*found);
}

int number_of(Place place) {
    const std::span<const Place> places = campaign_places();
    return static_cast<int>(std::ranges::find(places, place) - places.begin()) + 1;
}

}  // namespace arcade::thunder
