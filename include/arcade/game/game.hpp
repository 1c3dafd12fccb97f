#pragma once

#include <nlohmann/json_fwd.hpp>

#include "arcade/core/input.hpp"
#include "arcade/core/run.hpp"
#include "arcade/game/achievement.hpp"
#include "arcade/game/hud.hpp"
#include "arcade/lang/language.hpp"
#include "arcade/sound/cue.hpp"

namespace arcade::game {

/// What a view needs to know, besides its game, to draw one frame.
struct Frame {
    const lang::Language& language;
    float blend = 1;                 ///< 0 draws things where they were a tick ago, 1 where they are.
    bool on_screen_buttons = false;  ///< The player's setting.
};

/// One run of any game, as the shell sees it. `ComposedGame` makes one from rules, a view and a pilot.
class Game {
public:
    virtual ~Game() = default;

    /// Advances 1/60 s. Once there is an outcome, only the effects move on.
    virtual void tick(const Seats& seats, sound::Cues& cues) = 0;

    /// How many people play: 1 or 2.
    [[nodiscard]] virtual int seat_count() const { return 1; }

    /// What the computer player would do in the coming tick.
    [[nodiscard]] virtual Input autoplay() = 0;

    [[nodiscard]] virtual Score score() const = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;

    /// Whether a run that has ended may go on, and taking it up again.
    [[nodiscard]] virtual bool can_play_on() const = 0;
    virtual void play_on() = 0;

    /// Adds what it counts, always the same ids in the same order. A resumed run counts afresh from 0.
    virtual void tally(Tallies& /*tallies*/) const {}

    /// For a long mode, a number above 0 that changes whenever there is a new point to come back to. A short
    /// mode stays at 0, and leaving it ends the run.
    [[nodiscard]] virtual int resume_revision() const { return 0; }
    /// That point, which is also asked for on leaving. Later versions must still read it.
    [[nodiscard]] virtual std::string resume_point() const { return {}; }

    /// The size of the field, in its own units.
    [[nodiscard]] virtual Vec2 field() const = 0;

    /// The point that a preview keeps in view when it cannot show the whole field.
    [[nodiscard]] virtual Vec2 focus() const = 0;

    /// Covers the whole field, on a canvas in field units.
    virtual void draw(const gfx::Canvas& canvas, const Frame& frame) const = 0;
    [[nodiscard]] virtual Hud hud(const Frame& frame) const = 0;

    /// Up to three figures for the results.
    [[nodiscard]] virtual std::vector<Figure> summary() const = 0;

    /// The track under `assets/audio/music/` that should be playing.
    [[nodiscard]] virtual std::string_view music() const = 0;

    /// The `detail` of the script interface's `state`.
    [[nodiscard]] virtual nlohmann::json detail() const = 0;
};

}  // namespace arcade::game
