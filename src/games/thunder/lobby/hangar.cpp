#include "games/thunder/lobby/hangar.hpp"

#include <stdexcept>

#include <fmt/core.h>

#include "games/thunder/descriptor.hpp"
#include "games/thunder/progress.hpp"
#include "games/thunder/screens/place_chooser.hpp"

namespace arcade::thunder {
namespace {

Place start_in(const Choices& choices) {
    const auto start = choices.find("start");
    return start == choices.end() ? Place{} : place_named(start->second).value_or(Place{});
}

}  // namespace

std::unique_ptr<game::Game> Hangar::start(const RunOptions& options) {
    RunOptions changed = options;
    if (flagged_ && options.resume_point.empty()) changed.choices["start"] = id_of(*flagged_);
    return start_run(changed);
}

void Hangar::repair(std::string_view mode, Choices& choices) {
    flagged_.reset();
    const Place place = start_in(choices);
    if (mode == "practice") choices["start"] = id_of(number_of(place) <= places_reached() ? place : Place{});
}

bool Hangar::ranks(std::string_view mode, const Choices& /*choices*/) const {
    return mode != "practice" && !flagged_;
}

std::string Hangar::describe(std::string_view /*mode*/, const Choices& choices, std::string_view /*option*/) {
    return services_.language()("start." + std::string(id_of(start_in(choices))));
}

void Hangar::open_chooser(std::string_view /*mode*/, const Choices& choices, std::string_view /*option*/) {
    services_.open(std::make_unique<PlaceChooser>(services_, start_in(choices), places_reached()));
}

void Hangar::take_flags(const game::FlagValues& flags, std::string_view /*mode*/, Choices& /*choices*/) {
    const auto flag = flags.find("stage");
    if (flag == flags.end()) return;
    std::string valid;
    for (const Place place : campaign_places()) {
        const std::string name =
            place.encounter == 0 ? std::to_string(place.stage + 1) : std::string(id_of(place));
        if (flag->second == name) {
            flagged_ = place;
            return;
        }
        valid += (valid.empty() ? "" : ", ") + name;
    }
    throw std::invalid_argument(fmt::format("--stage cannot be {:?}; valid values: {}", flag->second, valid));
}

int Hangar::places_reached() const {
    return static_cast<int>(
        std::clamp<std::int64_t>(services_.best(reached_tally), 1, std::ssize(campaign_places())));
}

}  // namespace arcade::thunder
