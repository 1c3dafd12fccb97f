#pragma once

#include "arcade/game/view.hpp"
#include "games/shooter/view/captions.hpp"
#include "games/shooter/view/preloader.hpp"
#include "games/thunder/view/feedback.hpp"
#include "games/thunder/view/scene.hpp"

namespace arcade::thunder {

class View {
public:
    explicit View(const Campaign& rules);

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const;
    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] std::string_view music() const;

private:
    void list_stage_art();
    void draw_world(const gfx::Canvas& still, const Scene& scene, float blend) const;
    void draw_captions(const Scene& scene, const game::Frame& frame) const;

    const Campaign& rules_;
    Feedback feedback_;
    shooter::Preloader preloader_;
    ShipPose pose_;
    shooter::BossCaptions boss_captions_{"thunder.warning", "boss.", rules_.boss()};
    float void_depth_;  // How far the map has faded behind a boss that has shed its hull.
    int ticks_since_end_ = 0;
};

}  // namespace arcade::thunder
