#include "games/snake/view/view.hpp"

#include <utility>

#include "arcade/gfx/easing.hpp"
#include "games/snake/boards.hpp"

namespace arcade::snake {
namespace {

/// Headlines are laid out on a page of one size, whatever the board.
constexpr Box headline_page{0, 0, 960, 640};
constexpr float introduction_y = 76;
constexpr int meals_per_milestone = 10;
constexpr gfx::Color sunshine = gfx::rgb(0xffe066);
constexpr gfx::Color plaque_green = gfx::rgb(0x16301f);
/// In the order of `ItemKind`.
constexpr std::array<std::string_view, item_ids.size()> item_headlines{"snake.milestone",  "snake.got.poison",
                                                                       "snake.got.shrink", "snake.got.double",
                                                                       "snake.got.life",   "snake.got.slow"};

int meals_to_top_speed(Pace pace) {
    return pace.ms_less_per_meal == 0 ? 0 : (pace.slowest_ms - pace.fastest_ms) / pace.ms_less_per_meal;
}

/// A title, and a line under it if there is one.
void draw_plaque(const gfx::Canvas& page, float y, const std::string& title, const std::string& line) {
    constexpr float widest = 860;
    const float width = std::min(widest, std::max(page.text_width(title, 44), page.text_width(line, 28)));
    const Box box = Box::around({headline_page.centre().x, y}, {width + 56, line.empty() ? 72.F : 112.F});
    page.shape(box, {.fill = plaque_green.with_alpha(0.88F),
                     .radius = 20,
                     .border = 3,
                     .border_color = gfx::rgb(0x8bc34a)});
    page.text(title, {box.centre().x, box.y + 36}, {.size = 44, .color = sunshine, .max_width = widest});
    page.text(line, {box.centre().x, box.y + 83}, {.size = 28, .max_width = widest});
}

}  // namespace

View::View(const Rules& rules)
    : rules_(rules), round_view_(rules), round_number_(rules.round_number()), banner_y_(far_side()) {
    if (rules.round().is_over()) since_end_ = verdict_delay + verdict_fade;
}

void View::tick(sound::Cues& cues) {
    const Round& round = rules_.round();
    if (std::exchange(round_number_, rules_.round_number()) != rules_.round_number()) {
        round_view_ = RoundView(rules_);
        since_end_.reset();
        next_lawns_.reset();
    }
    banner_.tick();
    round_view_.tick(cues);
    for (const Event& event : round.events()) {
        if (const auto* ate = std::get_if<Ate>(&event); ate && !rules_.match()) announce(*ate, cues);
        if (std::holds_alternative<SpurtBegan>(event)) {
            banner_.show("snake.spurt", sunshine);
            banner_y_ = far_side();
        }
    }
    if (since_end_) {
        ++*since_end_;
    } else if (round.is_over()) {
        announce_end(cues);
    }
}

void View::announce(const Ate& ate, sound::Cues& cues) {
    const int meals = rules_.round().meals();
    std::string_view headline = item_headlines.at(static_cast<std::size_t>(ate.item.kind));
    if (ate.item.kind == ItemKind::fruit) {
        const bool is_top_speed = meals == meals_to_top_speed(rules_.round().setup().pace);
        if (rules_.maze() || (!is_top_speed && meals % meals_per_milestone != 0)) return;
        if (is_top_speed) headline = "snake.top-speed";
        cues.push_back({"snake/milestone"});
    }
    banner_.show(headline, sunshine, lang::number(meals), 70);
    banner_y_ = far_side();
}

void View::announce_end(sound::Cues& cues) {
    since_end_ = 0;
    banner_ = {};
    banner_y_ = far_side();
    if (rules_.round().outcome() != Outcome::won) return;
    round_view_.celebrate();
    if (rules_.outcome() == Outcome::undecided) cues.push_back({"snake/clear", sound::Priority::vital});
}

float View::far_side() const {
    return headline_page.height * (focus().y < rules_.field().y / 2 ? 0.8F : 0.2F);
}

void View::draw(const gfx::Canvas& field, const game::Frame& frame) const {
    const Box whole = Box::of_size(rules_.field());
    const gfx::Canvas lawn = field.inside(whole, round_view_.area().size());
    const gfx::Canvas page = field.inside(whole, headline_page.size());
    round_view_.draw(lawn, frame.blend);
    if (rules_.round().ticks_played() == 0) {
        draw_introduction(page, frame.language);
        draw_name_tags(lawn, frame.language);
    }
    if (since_end_ && rules_.maze()) {
        // The next board's largest picture is one of these.
        const Season& season = season_of_board(rules_.maze()->checkpoint().board);
        lawn.pin(next_lawns_, [&](const gfx::Canvas& unseen) {
            for (const std::string_view art : {season.lawn, season.meadow})
                unseen.picture(art, round_view_.area());
        });
    }
    if (since_end_) {
        const float arrived =
            gfx::ease_out(gfx::progress(static_cast<float>(*since_end_ - verdict_delay), verdict_fade));
        draw_verdict(page.faded(arrived), frame.language);
    }
    banner_.draw(page, frame, Box::around({headline_page.centre().x, banner_y_}, {864, 56}));
}

void View::draw_introduction(const gfx::Canvas& page, const lang::Language& language) const {
    if (const Maze* maze = rules_.maze()) {
        const MazeBoard& board = maze->board();
        draw_plaque(page, introduction_y, board_title(maze->checkpoint().board, language),
                    board.tip.empty() ? "" : language("snake.tip." + board.tip));
    } else if (rules_.match()) {
        draw_plaque(page, introduction_y, language("snake.round-number", lang::number(round_number_)), {});
    }
}

void View::draw_name_tags(const gfx::Canvas& lawn, const lang::Language& language) const {
    const Match* match = rules_.match();
    for (std::size_t seat = 0; match && seat < match->people(); ++seat) {
        lawn.text(name_of(*match, seat, language), round_view_.head(seat) - Vec2{0, 64},
                  {.size = 36, .outline = 4, .outline_color = skins.at(seat).rim});
    }
}

void View::draw_verdict(const gfx::Canvas& page, const lang::Language& language) const {
    const Round& round = rules_.round();
    const bool is_last = rules_.outcome() != Outcome::undecided;
    const auto say = [&](const std::string& title, const std::string& line = {}) {
        draw_plaque(page, banner_y_, title, line);
    };
    if (const Match* match = rules_.match()) {
        const auto winner = is_last ? match->leader() : round.survivor();
        if (!winner) return say(language("snake.draw"));
        say(language(is_last ? "snake.match-winner" : "snake.round-winner",
                     name_of(*match, *winner, language)));
    } else if (const Maze* maze = rules_.maze(); maze && round.outcome() == Outcome::won) {
        say(language(is_last ? "snake.all-clear" : "snake.clear"),
            "+" + lang::number(Maze::clearing_score(board_on_show(rules_))));
    } else if (maze && !is_last) {
        say(language("snake.lives-left", lang::number(maze->checkpoint().lives)));
    } else if (round.is_out_of_time()) {
        say(language("snake.time-up"));
    } else if (round.outcome() == Outcome::won) {
        say(language("snake.full-board"));
    }
}

}  // namespace arcade::snake
