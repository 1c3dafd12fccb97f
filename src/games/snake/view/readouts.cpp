#include "games/snake/view/readouts.hpp"

#include "arcade/ui/layout.hpp"
#include "games/snake/view/items.hpp"
#include "games/snake/view/skin.hpp"

namespace arcade::snake {
namespace {

constexpr gfx::Color trophy_gold = gfx::rgb(0xffe066);
constexpr std::array<std::string_view, most_seats> seat_names{"snake.player-1", "snake.player-2",
                                                              "snake.player-3", "snake.player-4"};

std::string out_of(std::int64_t count, std::int64_t most) {
    return lang::number(count) + " / " + lang::number(most);
}

std::string length_of(const Round& round) {
    return lang::number(std::ssize(round.snake().body()));
}

/// The rounds that each person has won: "2 : 0 : 1".
std::string wins_by_seat(const Match& match) {
    std::string text;
    for (const Match::Standing& standing : match.standings().first(match.people()))
        text.append(text.empty() ? "" : " : ").append(lang::number(standing.wins));
    return text;
}

/// Each snake's pattern, faded once it is out, and the rounds that it has won.
void draw_standings(const gfx::Canvas& canvas, Box box, const Rules& rules) {
    const auto standings = rules.match()->standings();
    const std::size_t rows = (standings.size() + 1) / 2;
    const Vec2 size{128, 42 * static_cast<float>(rows)};
    const gfx::Canvas table = canvas.inside(ui::fitted(size, box), size);
    const ui::Grid grid{Box::of_size(size), 2, rows, 0};
    for (std::size_t seat = 0; seat < standings.size(); ++seat) {
        const Vec2 middle = grid[seat].centre();
        table.sprite(skins.at(seat).art("badge"), middle - Vec2{12, 0}, {36, 36},
                     {.opacity = rules.round().garden().snakes[seat].is_alive() ? 1 : 0.35F});
        table.text(lang::number(standings[seat].wins), middle + Vec2{18, 0},
                   {.size = 26, .color = standings[seat].wins > 0 ? trophy_gold : gfx::white});
    }
}

void draw_twists(const gfx::Canvas& canvas, Box box, Twists twists) {
    const auto count = static_cast<std::size_t>(
        std::ranges::count_if(all_twists, [&](Twist twist) { return twists.has(twist); }));
    const std::size_t columns = std::min<std::size_t>(count, 2);
    const std::size_t rows = (count + 1) / 2;
    const ui::Grid grid{ui::fitted({static_cast<float>(columns), static_cast<float>(rows)},
                                   ui::centred({70.F * static_cast<float>(columns), box.height}, box)),
                        columns, rows, 4};
    for (std::size_t index = 0; const Twist twist : all_twists) {
        if (twists.has(twist)) canvas.picture(twist_art(twist), ui::fitted({1, 1}, grid[index++]));
    }
}

game::Hud solo_hud(const Round& round) {
    const Twists twists = round.setup().twists;
    const float speed =
        static_cast<float>(round.setup().pace.fastest_ms) / static_cast<float>(round.step_ms());
    const auto time =
        twists.has(Twist::no_death) ? Round::no_death_ticks - round.ticks_played() : round.ticks_played();
    game::Hud hud{.readouts = {{"snake.length", length_of(round)},
                               {"snake.speed", game::Bar{std::min(1.F, speed), trophy_gold}},
                               {"hud.time", lang::duration(time)}}};
    if (twists != Twists{}) {
        hud.aside = {"snake.twists", game::Drawing([twists](const gfx::Canvas& canvas, Box box) {
                         draw_twists(canvas, box, twists);
                     })};
    }
    return hud;
}

game::Hud maze_hud(const Rules& rules) {
    const Maze& maze = *rules.maze();
    const Round& round = rules.round();
    const int lives = maze.checkpoint().lives;
    return {.readouts = {{"snake.board", out_of(board_on_show(rules), maze.board_count())},
                         {"snake.fruit-left", lang::number(round.setup().goal.value_or(0) - round.meals())},
                         {"hud.lives", game::Pips{look_of(ItemKind::life).art, lives,
                                                  std::max(lives, Maze::Checkpoint{}.lives)}}}};
}

game::Hud match_hud(const Rules& rules) {
    const auto wins = [&](std::size_t seat) {
        return game::Pips{"snake/star", rules.match()->standings()[seat].wins, Match::wins_needed};
    };
    game::Hud hud{.readouts = {{"snake.round", out_of(rules.round_number(), Match::most_rounds)}}};
    if (rules.match()->people() == 2) {
        hud.readouts.insert(hud.readouts.end(), {{seat_names[0], wins(0)}, {seat_names[1], wins(1)}});
    } else {
        const auto living = std::ranges::count_if(rules.round().garden().snakes, &Snake::is_alive);
        const auto won =
            rules.match()->people() == 1 ? game::Readout::Value(wins(0)) : wins_by_seat(*rules.match());
        hud.readouts.insert(hud.readouts.end(),
                            {{"snake.rounds-won", won}, {"snake.snakes-left", lang::number(living)}});
    }
    hud.aside = {"snake.standings", game::Drawing([&rules](const gfx::Canvas& canvas, Box box) {
                     draw_standings(canvas, box, rules);
                 })};
    return hud;
}

}  // namespace

game::Hud hud_of(const Rules& rules) {
    const Round& round = rules.round();
    game::Hud hud = rules.match() ? match_hud(rules) : rules.maze() ? maze_hud(rules) : solo_hud(round);
    for (const ItemKind effect : {ItemKind::doubling, ItemKind::slow, ItemKind::poison}) {
        const auto left = static_cast<float>(round.ticks_left(effect));
        if (left > 0)
            hud.timers.push_back(
                {look_of(effect).art, left / static_cast<float>(Round::effect_ticks(effect))});
    }
    if (round.is_waiting()) hud.prompt = "snake.start";
    return hud;
}

std::vector<game::Figure> summary_of(const Rules& rules) {
    const game::Figure eaten{"snake.eaten", lang::number(rules.statistics().fruit)};
    const game::Figure time{"hud.time", lang::duration(rules.statistics().ticks)};
    if (const Maze* maze = rules.maze())
        return {{"snake.board", out_of(maze->checkpoint().board, maze->board_count())}, eaten, time};
    const Match* match = rules.match();
    if (!match)
        return {{"snake.length", length_of(rules.round())},
                {"snake.turns", lang::number(rules.statistics().turns)},
                time};
    const auto wins = [&](std::size_t seat) {
        return out_of(match->standings()[seat].wins, rules.round_number());
    };
    if (match->people() == 2) return {{seat_names[0], wins(0)}, {seat_names[1], wins(1)}, time};
    return {{"snake.rounds-won", match->people() == 1 ? wins(0) : wins_by_seat(*match)},
            {"snake.cut-offs", lang::number(rules.statistics().cut_offs)},
            eaten};
}

int board_on_show(const Rules& rules) {
    if (!rules.maze()) return 1;
    return rules.round().outcome() == Outcome::won ? rules.statistics().last_board_cleared
                                                   : rules.maze()->checkpoint().board;
}

std::string name_of(const Match& match, std::size_t seat, const lang::Language& language) {
    if (seat >= match.people()) return language(skins.at(seat).name_phrase());
    if (match.people() == 1) return language("snake.you");
    return language(seat_names.at(seat));
}

std::string twist_art(Twist twist) {
    return std::string("snake/twists/").append(id_of(twist));
}

}  // namespace arcade::snake
