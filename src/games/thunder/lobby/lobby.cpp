#include "games/thunder/lobby/lobby.hpp"

#include <format>
#include <ranges>

#include <nlohmann/json.hpp>

#include "games/thunder/parts.hpp"
#include "games/thunder/screens/place_chooser.hpp"
#include "games/thunder/start_point.hpp"

namespace arcade::thunder {
namespace {

/// `value` is a stage's number or a boss's id.
Place flagged_place(const std::string& value) {
    std::string valid;
    for (const Place place : campaign_places()) {
        const std::string name =
            place.encounter == 0 ? std::to_string(place.stage + 1) : std::string(id_of(place));
        if (value == name) return place;
        valid += (valid.empty() ? "" : ", ") + name;
    }
    throw std::invalid_argument(std::format("--stage cannot be {:?}; valid values: {}", value, valid));
}

class Lobby final : public game::Lobby {
public:
    explicit Lobby(const game::Services& services)
        : language_(services.language), records_(services.records), navigation_(services.navigation) {}

    void repair(std::string_view mode, Choices& choices) override {
        const Place place = chosen_place(choices);
        if (mode == "practice")
            choices["start"] = id_of(number_of(place) <= places_reached() ? place : Place{});
    }

    std::string describe(std::string_view /*mode*/, const Choices& choices,
                         std::string_view /*option*/) override {
        return language_("start." + std::string(id_of(chosen_place(choices))));
    }

    void open_chooser(std::string_view /*mode*/, const Choices& choices,
                      std::string_view /*option*/) override {
        navigation_.open(
            std::make_unique<PlaceChooser>(language_, navigation_, chosen_place(choices), places_reached()));
    }

    std::vector<std::string> values_of(std::string_view /*option*/) override {
        return campaign_places() |
               std::views::transform([](Place place) { return std::string(id_of(place)); }) |
               std::ranges::to<std::vector>();
    }

    void take_flags(const game::FlagValues& flags, RunSpec& spec) override {
        if (const auto flag = flags.find("stage"); flag != flags.end())
            spec.start =
                start_point_of(first_checkpoint(flagged_place(flag->second), setup_for(spec).course)).dump();
    }

private:
    [[nodiscard]] int places_reached() const {
        return static_cast<int>(
            std::clamp<std::int64_t>(records_.best(reached_tally), 1, std::ssize(campaign_places())));
    }

    const lang::Language& language_;
    const game::Records& records_;
    game::Navigation& navigation_;
};

}  // namespace

std::unique_ptr<game::Lobby> make_lobby(const game::Services& services) {
    return std::make_unique<Lobby>(services);
}

}  // namespace arcade::thunder
