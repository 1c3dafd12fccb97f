#include "games/snake/lobby/lobby.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arcade/game/composed_game.hpp"
#include "arcade/game/stored_values.hpp"
#include "games/snake/lobby/courses.hpp"
#include "games/snake/pilot/pilot.hpp"
#include "games/snake/screens/screens.hpp"
#include "games/snake/view/view.hpp"

namespace arcade::snake {
namespace {

nlohmann::json cells_json(std::span<const Cell> cells) {
    auto list = nlohmann::json::array();
    for (const Cell cell : cells) list.push_back({cell.x, cell.y});
    return list;
}

nlohmann::json detail_of(const Run& run) {
    const Round& round = run.round();
    std::vector<Cell> food;
    for (const Item& item : round.garden().items) {
        if (item.kind == ItemKind::fruit) food.push_back(item.cell);
    }
    nlohmann::json detail{
        {"body", cells_json(round.snake().body())}, {"food", cells_json(food)}, {"step_ms", round.step_ms()}};
    if (const Maze* maze = run.maze()) {
        detail.update({{"board", maze->checkpoint().board},
                       {"lives", maze->checkpoint().lives},
                       {"walls", cells_json(round.opening().hedges)}});
    } else if (const Match* match = run.match()) {
        detail["round"] = run.round_number();
        for (std::size_t seat = 0; const Snake& snake : round.garden().snakes) {
            detail["snakes"].push_back({{"body", cells_json(snake.body())},
                                        {"alive", snake.is_alive()},
                                        {"wins", match->standings()[seat++].wins}});
        }
    } else {
        detail["mix"] = mix_id(round.opening().twists);
    }
    return detail;
}

void require_mode(std::string_view flag, std::string_view mode, std::string_view needed) {
    if (mode != needed) throw std::invalid_argument(fmt::format("--{} needs --mode {}", flag, needed));
}

std::string number_flag(std::string_view flag, const std::string& value, int least, int most) {
    const auto number = game::number_in(value, least, most);
    if (!number)
        throw std::invalid_argument(
            fmt::format("--{} {}: the valid values are {} to {}", flag, value, least, most));
    return std::to_string(*number);
}

std::string mix_flag(const std::string& value) {
    if (const auto twists = parse_mix(value)) return mix_id(*twists);
    std::string names;
    for (const NamedMix& mix : named_mixes) names.append(mix.id).append(", ");
    throw std::invalid_argument(
        fmt::format("--mix {}: the valid values are {}plain, or any of {} joined by +", value, names,
                    fmt::join(twist_ids, " ")));
}

class SnakeLobby final : public game::Lobby {
public:
    explicit SnakeLobby(game::Services& services) : services_(services) {}

    std::unique_ptr<game::Game> start(const RunOptions& options) override { return start_game(options); }

    void repair(std::string_view mode, Choices& choices) override {
        if (mode == "maze") choices["board"] = std::to_string(std::min(chosen_board(choices), cleared() + 1));
        if (mode == "remix") choices["mix"] = mix_id(chosen_twists(choices));
    }

    bool ranks(std::string_view mode, const Choices& choices) const override {
        if (mode == "remix") return named_mix(chosen_twists(choices)) != nullptr;
        return mode != "versus" || game::chosen(choices, "people") != "2";
    }

    std::string describe(std::string_view /*mode*/, const Choices& choices,
                         std::string_view option) override {
        const lang::Language& language = services_.language();
        if (option == "board") return board_title(chosen_board(choices), language);
        const NamedMix* mix = named_mix(chosen_twists(choices));
        return language(std::string("mix.").append(mix ? mix->id : "own"));
    }

    void open_chooser(std::string_view /*mode*/, const Choices& choices, std::string_view option) override {
        services_.open(option == "board" ? board_chooser(services_, chosen_board(choices), cleared())
                                         : mix_chooser(services_, chosen_twists(choices)));
    }

    void take_flags(const game::FlagValues& flags, std::string_view mode, Choices& choices) override {
        for (const auto& [flag, value] : flags) {
            require_mode(flag, mode, flag == "stage" ? "maze" : flag == "mix" ? "remix" : "versus");
            if (flag == "stage") choices["board"] = number_flag(flag, value, 1, board_count());
            if (flag == "people") choices[flag] = number_flag(flag, value, 1, 2);
            if (flag == "rivals") choices[flag] = number_flag(flag, value, 0, 5);
            if (flag == "mix") choices[flag] = mix_flag(value);
        }
    }

private:
    int cleared() const {
        return static_cast<int>(std::clamp<std::int64_t>(services_.best("furthest"), 0, board_count()));
    }

    game::Services& services_;
};

}  // namespace

std::unique_ptr<game::Game> start_game(const RunOptions& options) {
    return std::make_unique<game::ComposedGame<Run, View, Pilot, detail_of>>(options, course_for(options));
}

std::unique_ptr<game::Lobby> make_lobby(game::Services& services) {
    return std::make_unique<SnakeLobby>(services);
}

}  // namespace arcade::snake
