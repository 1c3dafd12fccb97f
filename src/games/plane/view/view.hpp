#pragma once

#include "arcade/game/banner.hpp"
#include "games/plane/rules/classic.hpp"
#include "games/plane/view/player_view.hpp"
#include "games/plane/view/weather.hpp"
#include "games/shooter/view/preloader.hpp"

namespace arcade::plane {

/// Shows and sounds a classic run.
class View {
public:
    explicit View(const Classic& rules);

    void tick(sound::Cues& cues);

    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] Vec2 focus() const { return sky_.player.box.centre(); }
    [[nodiscard]] static std::string_view music() { return "plane"; }

private:
    void answer(const Fired& event, sound::Cues& cues);
    void answer(const Wounded& event, sound::Cues& cues);
    void answer(const ShotDown& event, sound::Cues& cues);
    void answer(const Rammed& event, sound::Cues& cues);
    void answer(const Collected& event, sound::Cues& cues);
    static void answer(const ShieldEnded& event, sound::Cues& cues);
    void answer(const LevelReached& event, sound::Cues& cues);
    void trail_smoke();

    /// The climate changes every five levels.
    [[nodiscard]] int leg() const { return (rules_.level() - 1) / 5; }
    [[nodiscard]] PlayerView::State player_state() const;
    [[nodiscard]] Vec2 place_of(Box box, float speed, float blend) const;
    [[nodiscard]] shooter::Aircraft craft_of(const Enemy& enemy, float blend) const;

    const Classic& rules_;
    const Sky& sky_;
    PlayerView hero_;
    Weather weather_{leg(), rules_.statistics().ticks};
    shooter::Preloader preloader_;
    gfx::Effects blasts_;  ///< Drawn under all that is still in play, so that they hide nothing.
    gfx::Effects effects_;
    game::Banner banner_;
    game::Banner note_;  ///< Names a gift.
    int ticks_ = rules_.statistics().ticks;
    int chain_ = 0;  ///< Kills in quick succession.
    int last_kill_at_ = 0;
};

}  // namespace arcade::plane
