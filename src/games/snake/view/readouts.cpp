#include "games/snake/view/readouts.hpp"

#include "arcade/ui/layout.hpp"
#include "games/snake/view/items.hpp"
#include "games/snake/view/skin.hpp"

namespace arcade::snake {
namespace {

constexpr gfx::Color trophy_gold = gfx::rgb(0xffe066);

std::string out_of(std::int64_t count, std::int64_t most) {
    return lang::number(count) + " / " + lang::number(most);
}

std::string length_of(const Round& round) {
    return lang::number(std::ssize(round.snake().body()));
}

/// Each snake's pattern, faded once it is out, and the rounds that it has won.
void draw_standings(const gfx::Canvas& canvas, Box box, const Run& run) {
    const auto standings = run.match()->standings();
    const std::size_t rows = (standings.size() + 1) / 2;
    const Vec2 size{128, 42 * static_cast<float>(rows)};
    const gfx::Canvas table = canvas.inside(ui::fitted(size, box), size);
    const ui::Grid grid{Box::of_size(size), 2, rows, 0};
    for (std::size_t seat = 0; seat < standings.size(); ++seat) {
        const Vec2 middle = grid[seat].centre();
        table.sprite(skins.at(seat).art("badge"), middle - Vec2{12, 0}, {36, 36},
                     {.opacity = run.round().garden().snakes[seat].is_alive() ? 1 : 0.35F});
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
    const Twists twists = round.opening().twists;
    const float speed =
        static_cast<float>(round.opening().pace.fastest_ms) / static_cast<float>(round.step_ms());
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

game::Hud maze_hud(const Maze& maze, const Round& round) {
    const int lives = maze.checkpoint().lives;
    return {.readouts = {{"snake.board", out_of(maze.checkpoint().board, maze.board_count())},
                         {"snake.fruit-left", lang::number(round.opening().goal.value_or(0) - round.meals())},
                         {"hud.lives", game::Pips{look_of(ItemKind::life).art, lives,
                                                  std::max(lives, Maze::Checkpoint{}.lives)}}}};
}

game::Hud match_hud(const Run& run) {
    const auto wins = [&](std::size_t seat) {
        return game::Pips{"snake/star", run.match()->standings()[seat].wins, Match::wins_needed};
    };
    game::Hud hud{.readouts = {{"snake.round", out_of(run.round_number(), Match::most_rounds)}}};
    if (run.match()->people() == 2) {
        hud.readouts.insert(hud.readouts.end(), {{"snake.player-1", wins(0)}, {"snake.player-2", wins(1)}});
    } else {
        const auto living = std::ranges::count_if(run.round().garden().snakes, &Snake::is_alive);
        hud.readouts.insert(hud.readouts.end(),
                            {{"snake.rounds-won", wins(0)}, {"snake.snakes-left", lang::number(living)}});
    }
    hud.aside = {"snake.standings", game::Drawing([&run](const gfx::Canvas& canvas, Box box) {
                     draw_standings(canvas, box, run);
                 })};
    return hud;
}

}  // namespace

game::Hud hud_of(const Run& run) {
    const Round& round = run.round();
    game::Hud hud = run.match()  ? match_hud(run)
                    : run.maze() ? maze_hud(*run.maze(), round)
                                 : solo_hud(round);
    for (const ItemKind effect : {ItemKind::doubling, ItemKind::slow, ItemKind::poison}) {
        const auto left = static_cast<float>(round.ticks_left(effect));
        if (left > 0)
            hud.timers.push_back(
                {look_of(effect).art, left / static_cast<float>(Round::effect_ticks(effect))});
    }
    if (round.is_waiting()) hud.prompt = "snake.start";
    return hud;
}

std::vector<game::Figure> summary_of(const Run& run) {
    const game::Figure eaten{"snake.eaten", lang::number(run.feats().fruit)};
    const game::Figure time{"hud.time", lang::duration(run.feats().ticks)};
    if (const Maze* maze = run.maze())
        return {{"snake.board", out_of(maze->checkpoint().board, maze->board_count())}, eaten, time};
    const Match* match = run.match();
    if (!match)
        return {
            {"snake.length", length_of(run.round())}, {"snake.turns", lang::number(run.feats().turns)}, time};
    const auto wins = [&](std::size_t seat) {
        return out_of(match->standings()[seat].wins, run.round_number());
    };
    if (match->people() == 2) return {{"snake.player-1", wins(0)}, {"snake.player-2", wins(1)}, time};
    return {{"snake.rounds-won", wins(0)}, {"snake.cut-offs", lang::number(run.feats().cut_offs)}, eaten};
}

std::string name_of(const Match& match, std::size_t seat, const lang::Language& language) {
    if (seat >= match.people()) return language(skins.at(seat).name_phrase());
    if (match.people() == 1) return language("snake.you");
    return language(seat == 0 ? "snake.player-1" : "snake.player-2");
}

std::string twist_art(Twist twist) {
    return std::string("snake/twists/").append(id_of(twist));
}

}  // namespace arcade::snake
