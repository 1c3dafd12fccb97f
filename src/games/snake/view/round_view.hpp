#pragma once

#include "arcade/gfx/effects.hpp"
#include "arcade/sound/cue.hpp"
#include "games/snake/rules/rules.hpp"
#include "games/snake/view/season.hpp"
#include "games/snake/view/snake_view.hpp"

namespace arcade::snake {

/// The picture and sound of the present round, in units of `cell_size` to a cell.
class RoundView {
public:
    /// The next round needs a new one.
    explicit RoundView(const Rules& rules);

    void tick(sound::Cues& cues);
    /// Throws petals over the lawn for a while.
    void celebrate() { celebration_left_ = 120; }

    [[nodiscard]] Box area() const { return Box::of_size(round().field() * cell_size); }
    [[nodiscard]] Vec2 head(std::size_t snake) const { return snakes_.at(snake).head(); }
    void draw(const gfx::Canvas& still, float blend) const;

private:
    struct Bite {
        Ate ate;
        std::int64_t at_age = 0;
    };

    [[nodiscard]] const Round& round() const { return rules_->round(); }
    [[nodiscard]] const Season& season() const;
    [[nodiscard]] bool is_person(std::size_t snake) const { return snake < round().setup().people; }
    void show(const Stepped& stepped, sound::Cues& cues);
    void show(const Ate& ate, sound::Cues& cues);
    void show(const Crashed& crashed, sound::Cues& cues);
    void show(Bumped bumped, sound::Cues& cues);
    void show(const Appeared& appeared, sound::Cues& cues);
    void show(StoneGrew grew, sound::Cues& cues);
    void show_points(Score points, Vec2 at);
    void move_snake(std::size_t index);
    void throw_petals();
    void draw_arrows(const gfx::Canvas& canvas, float age) const;
    void draw_items(const gfx::Canvas& canvas, float blend) const;

    const Rules* rules_;
    std::vector<SnakeView> snakes_;
    gfx::Effects spray_;  // Drawn under the snakes, so that a meal never hides a head.
    gfx::Effects effects_;
    std::optional<Bite> last_bite_;
    std::int64_t age_;  // The ticks played, and those for which the items have stood waiting.
    int celebration_left_ = 0;
};

}  // namespace arcade::snake
