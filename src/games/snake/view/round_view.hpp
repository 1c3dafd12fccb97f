#pragma once

#include "arcade/gfx/effects.hpp"
#include "arcade/sound/cue.hpp"
#include "games/snake/rules/round.hpp"
#include "games/snake/view/season.hpp"
#include "games/snake/view/serpent.hpp"

namespace arcade::snake {

/// The picture and sound of one round, in units of `cell_size` to a cell.
class RoundView {
public:
    /// Both outlive it.
    RoundView(const Round& round, const Season& season);

    void tick(sound::Cues& cues);
    /// Throws petals over the lawn for a while, and delights the snakes that are left.
    void celebrate();

    [[nodiscard]] Box area() const { return Box::of_size(round_.field() * cell_size); }
    [[nodiscard]] Vec2 head(std::size_t snake) const { return serpents_.at(snake).head(); }
    void draw(const gfx::Canvas& still, float blend) const;

private:
    struct Bite {
        Ate ate;
        int at_age = 0;
    };

    [[nodiscard]] bool is_person(std::size_t snake) const { return snake < round_.opening().people; }
    void show(const Stepped& stepped, sound::Cues& cues);
    void show(const Ate& ate, sound::Cues& cues);
    void show(const Crashed& crashed, sound::Cues& cues);
    void show(Bumped /*event*/, sound::Cues& cues);
    void show(const Appeared& appeared, sound::Cues& cues);
    void show(StoneGrew grew, sound::Cues& cues);
    void show_points(Score points, Vec2 at);
    void move_serpent(std::size_t index);
    void throw_petals();
    void draw_arrows(const gfx::Canvas& canvas, float age) const;
    void draw_items(const gfx::Canvas& canvas, float blend) const;

    const Round& round_;
    const Season& season_;
    std::vector<Serpent> serpents_;
    gfx::Effects spray_;  // Drawn under the snakes, so that a meal never hides a head.
    gfx::Effects effects_;
    std::optional<Bite> last_bite_;
    int age_ = 0;
    int celebration_left_ = 0;
};

}  // namespace arcade::snake
