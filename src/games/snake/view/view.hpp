#pragma once

#include "arcade/game/banner.hpp"
#include "arcade/gfx/effects.hpp"
#include "games/snake/rules/classic.hpp"
#include "games/snake/view/serpent.hpp"

namespace arcade::snake {

/// The picture, sound and readouts of a classic run.
class View {
public:
    explicit View(const Classic& rules) : rules_(rules), serpent_(rules.snake()) {}

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const { return serpent_.head() / cell_size; }
    void draw(const gfx::Canvas& field, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] static std::string_view music() { return "snake"; }

private:
    void show_meal(sound::Cues& cues);
    void show_milestone(sound::Cues& cues);
    void show_crash(sound::Cues& cues);
    void show_full_board();
    void throw_petals();
    [[nodiscard]] Box area() const { return Box::of_size(rules_.field() * cell_size); }

    const Classic& rules_;
    Serpent serpent_;
    gfx::Effects spray_;  // Drawn under the snake, so that a meal never hides its head.
    gfx::Effects effects_;
    game::Banner banner_;
    Vec2 last_meal_at_;
    int age_ = 0;
    int food_age_ = 0;
    int celebration_left_ = 0;
};

}  // namespace arcade::snake
