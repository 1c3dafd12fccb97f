#pragma once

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

/// How a simulation looks and sounds. It can be made at any tick, and holds nothing but passing effects.
class View {
public:
    virtual ~View() = default;

    /// Called after each tick of the simulation, to answer its events.
    virtual void tick(sound::Cues& cues) = 0;

    /// Covers the whole field, on a canvas in field units.
    virtual void draw(const gfx::Canvas& canvas, const Frame& frame) const = 0;
    [[nodiscard]] virtual Hud hud(const Frame& frame) const = 0;
    /// Up to three figures of the whole run, for the results.
    [[nodiscard]] virtual std::vector<Figure> summary() const = 0;
    /// The track under `assets/audio/music/` that should be playing.
    [[nodiscard]] virtual std::string_view music() const = 0;
    /// The point that a preview keeps in view when it cannot show the whole field.
    [[nodiscard]] virtual Vec2 focus() const = 0;
};

}  // namespace arcade::game
