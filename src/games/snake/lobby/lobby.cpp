#include "games/snake/lobby/lobby.hpp"

#include <format>
#include <ranges>

#include "arcade/core/choices.hpp"
#include "arcade/core/text.hpp"
#include "games/snake/boards.hpp"
#include "games/snake/screens/board_chooser.hpp"
#include "games/snake/screens/mix_chooser.hpp"

namespace arcade::snake {
namespace {

void require_mode(std::string_view flag, std::string_view mode, std::string_view needed) {
    if (mode != needed) throw std::invalid_argument(std::format("--{} needs --mode {}", flag, needed));
}

int number_flag(std::string_view flag, const std::string& value, int least, int most) {
    const auto number = number_in(value, least, most);
    if (!number)
        throw std::invalid_argument(
            std::format("--{} {}: the valid values are {} to {}", flag, value, least, most));
    return *number;
}

std::string mix_flag(const std::string& value) {
    if (const auto twists = parse_mix(value)) return mix_id(*twists);
    std::string names;
    for (const NamedMix& mix : named_mixes) names.append(mix.id).append(", ");
    throw std::invalid_argument(
        std::format("--mix {}: the valid values are {}plain, or any of {} joined by +", value, names,
                    joined(twist_ids, " ")));
}

class SnakeLobby final : public game::Lobby {
public:
    explicit SnakeLobby(const game::Services& services) : services_(services) {}

    void repair(std::string_view mode, Choices& choices) override {
        if (mode == "maze") choices["board"] = std::to_string(std::min(chosen_board(choices), cleared() + 1));
        if (mode == "remix") choices["mix"] = mix_id(chosen_twists(choices));
    }

    bool ranks(std::string_view mode, const Choices& choices) const override {
        if (mode == "remix") return named_mix(chosen_twists(choices)) != nullptr;
        return mode != "versus" || chosen(choices, "people", "1") == "1";
    }

    std::string describe(std::string_view /*mode*/, const Choices& choices,
                         std::string_view option) override {
        const lang::Language& language = services_.language;
        if (option == "board") return board_title(chosen_board(choices), language);
        const NamedMix* mix = named_mix(chosen_twists(choices));
        return language(std::string("mix.").append(mix ? mix->id : "own"));
    }

    void open_chooser(std::string_view /*mode*/, const Choices& choices, std::string_view option) override {
        services_.navigation.open(
            option == "board"
                ? board_chooser(services_.language, services_.navigation, services_.dialogs,
                                chosen_board(choices), cleared())
                : mix_chooser(services_.language, services_.navigation, chosen_twists(choices)));
    }

    std::vector<std::string> values_of(std::string_view option) override {
        if (option != "mix") return {};
        return every_mix() | std::views::transform(mix_id) | std::ranges::to<std::vector>();
    }

    void take_flags(const game::FlagValues& flags, RunSpec& spec) override {
        for (const auto& [flag, value] : flags) {
            require_mode(flag, spec.mode, flag == "stage" ? "maze" : flag == "mix" ? "remix" : "versus");
            if (flag == "stage")
                spec.choices["board"] = std::to_string(number_flag(flag, value, 1, board_count()));
            if (flag == "rivals") spec.choices[flag] = std::to_string(number_flag(flag, value, 0, 5));
            if (flag == "mix") spec.choices[flag] = mix_flag(value);
            if (flag == "people") {
                spec.seats = static_cast<std::size_t>(number_flag(flag, value, 1, 2));
                spec.choices[flag] = std::to_string(spec.seats);
            }
        }
    }

private:
    int cleared() const {
        return static_cast<int>(
            std::clamp<std::int64_t>(services_.records.best("furthest"), 0, board_count()));
    }

    game::Services services_;
};

}  // namespace

std::unique_ptr<game::Lobby> make_lobby(const game::Services& services) {
    return std::make_unique<SnakeLobby>(services);
}

}  // namespace arcade::snake
