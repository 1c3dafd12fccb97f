#pragma once

#include "games/plane/view/arcade/feedback.hpp"
#include "games/plane/view/arcade/scene.hpp"
#include "games/plane/view/weather.hpp"
#include "games/shooter/view/preloader.hpp"

namespace arcade::plane::arcade_mode {

/// Shows and sounds an arcade run.
class View {
public:
    explicit View(const Arcade& rules);

    void tick(sound::Cues& cues);

    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    /// Between the player and the fight above it.
    [[nodiscard]] Vec2 focus() const { return {sky_.player.at.x, 0.55F * field_size.y}; }
    [[nodiscard]] std::string_view music() const { return sky_.boss ? "plane-boss" : "plane"; }

private:
    void draw_player_fire(const Scene& scene) const;
    void draw_player(const gfx::Canvas& canvas) const;

    const Arcade& rules_;
    const Sky& sky_;
    Stagecraft stage_;
    Weather weather_;
    shooter::Preloader preloader_;
};

}  // namespace arcade::plane::arcade_mode
