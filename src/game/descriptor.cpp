#include "arcade/game/descriptor.hpp"

#include <stdexcept>

#include "arcade/core/choices.hpp"

namespace arcade::game {

bool offers(const Mode& mode, std::string_view option, std::string_view value) {
    const Option* found = find_by_id(mode.options, option);
    return found != nullptr && !value.empty() &&
           (!found->open_with_icon.empty() || std::ranges::contains(found->values, value));
}

bool offers(const Descriptor& game, std::string_view mode, const Choices& choices) {
    const Mode* found = find_by_id(game.modes, mode);
    return found != nullptr && std::ranges::all_of(choices, [&](const auto& choice) {
               return offers(*found, choice.first, choice.second);
           });
}

RunSpec spec_for(const Descriptor& game, std::string_view mode, Choices choices, std::uint64_t seed) {
    const Mode* found = find_by_id(game.modes, mode);
    if (found == nullptr) throw std::invalid_argument("no such mode: " + std::string(mode));
    for (const Option& option : found->options) choices.emplace(option.id, option.values.front());
    const auto seats = number_in(chosen(choices, found->seats_option), std::size_t{1}, most_seats);
    return {.game = std::string(game.id),
            .mode = std::string(mode),
            .choices = std::move(choices),
            .seats = seats.value_or(1),
            .seed = seed,
            .revision = game.revision};
}

}  // namespace arcade::game
