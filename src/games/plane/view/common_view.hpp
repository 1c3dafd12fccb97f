#pragma once

#include "arcade/game/banner.hpp"
#include "games/plane/rules/events.hpp"
#include "games/plane/view/models.hpp"
#include "games/plane/view/player_view.hpp"
#include "games/shooter/view/preloader.hpp"

namespace arcade::plane {

/// What the views of both modes show alike: the sea, the player's plane, effects and words.
class CommonView {
protected:
    /// How the scenery passes in a mode.
    struct Journey {
        int levels_per_climate;
        float haste;
    };

    /// What is needed of a mode's rules in each tick.
    struct Moment {
        int ticks;
        int level;
        PlayerView::State player;
    };

    CommonView(Journey journey, const Moment& now);

    /// Before the tick's events are answered.
    void advance(const Moment& now, sound::Cues& cues);

    void answer(const Wounded& event, sound::Cues& cues);
    static void answer(const ShieldEnded& event, sound::Cues& cues);
    void announce_level(sound::Cues& cues);
    /// A pickup that was of use is named too.
    void show_catch(const GiftLook& look, Vec2 at, bool is_of_use, sound::Cues& cues);
    void show_score(Score score, Vec2 at, float size);

    /// Returns the canvas for all that flies, which shakes. The sea holds still, or its edges would show.
    [[nodiscard]] gfx::Canvas draw_sea(const gfx::Canvas& canvas, float blend) const;
    /// A frame's `blend`, which goes past 1 once the run is over, so that things fly on.
    [[nodiscard]] float drifted(float blend) const { return blend + static_cast<float>(ticks_ - now_.ticks); }
    /// The hearts, the level and the shield's timer, with a mode's own readouts.
    [[nodiscard]] game::Hud hud_with(game::Readout third, game::Readout aside) const;

    int ticks_;
    PlayerView player_;
    shooter::Preloader preloader_;
    gfx::Effects blasts_;  ///< Drawn under all that is still in play, so that they hide nothing.
    gfx::Effects effects_;
    game::Banner banner_;
    game::Banner note_;  ///< A smaller line.

private:
    /// A bank of cloud brings in each climate.
    static constexpr int front_ticks = 110;

    [[nodiscard]] int climates_passed(int level) const { return (level - 1) / journey_.levels_per_climate; }
    void show_level();

    Journey journey_;
    Moment now_;
    int ticks_in_climate_ = front_ticks;
};

}  // namespace arcade::plane
