#pragma once

#include "games/brick/rules/levels.hpp"
#include "play.hpp"

namespace arcade::brick {

/// Row 5, column 7: the box from (280, 100), straight above the paddle's right half.
inline constexpr std::size_t target = 5 * Level::columns + 7;

/// `bricks` run rightward from `target`, and hide `bonuses`. One more brick, far off, keeps the level going.
inline Level level_with(std::string_view bricks, std::string_view bonuses = {}) {
    Level level{"Ann", "Trial"};
    level.bricks.fill(Level::nothing);
    level.bonuses.fill(Level::nothing);
    level.bricks.front() = 'd';
    std::ranges::copy(bricks, &level.bricks.at(target));
    std::ranges::copy(bonuses, &level.bonuses.at(target));
    return level;
}

/// Its one breakable brick is walled in.
inline Level hopeless_level() {
    Level level = level_with("");
    for (const std::size_t cell : {std::size_t{1}, Level::columns, Level::columns + 1})
        level.bricks.at(cell) = 'E';
    return level;
}

inline std::string text_of(const std::vector<Level>& levels, const std::string& line_end = "\n") {
    std::string text;
    const auto add_grid = [&](const char* heading, const Level::Grid& grid) {
        text += heading + line_end;
        for (std::size_t row = 0; row < Level::rows; ++row)
            text.append(&grid.at(row * Level::columns), Level::columns) += line_end;
    };
    for (const Level& level : levels) {
        for (const std::string& line : {std::string("Level:"), level.author, level.title})
            text += line + line_end;
        add_grid("Bricks:", level.bricks);
        add_grid("Bonus:", level.bonuses);
    }
    return text;
}

inline std::shared_ptr<const LevelSet> set_of(std::vector<Level> levels) {
    return std::make_shared<const LevelSet>(LevelSet{std::move(levels)});
}

template <class Kind>
int count_in(std::span<const LevelEvent> events) {
    return static_cast<int>(std::ranges::count_if(
        events, [](const LevelEvent& event) { return std::holds_alternative<Kind>(event); }));
}

/// A round, and all that has happened in it.
struct Trial {
    explicit Trial(const RoundDefinition& definition, const Level& level = level_with(""))
        : round(level, definition) {}

    void play(int ticks, const Input& input = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            round.tick(input);
            events.insert(events.end(), round.events().begin(), round.events().end());
        }
    }
    template <class Kind>
    int count() const {
        return count_in<Kind>(events);
    }
    const LevelBall& ball() const { return round.balls().front(); }

    LevelEvents events;
    Round round;
};

/// A bonus that is caught in the first tick.
inline Drop on_paddle(Bonus bonus) {
    return {bonus, {280, 430}};
}

/// A ball that meets `target` from below within ten ticks.
inline constexpr Ball rising_ball{{300, 150}, {0, -1}, Round::ball_radius};

}  // namespace arcade::brick
