#pragma once

#include "games/plane/view/raid/feedback.hpp"
#include "games/plane/view/raid/scene.hpp"
#include "games/plane/view/weather.hpp"
#include "games/shooter/view/wardrobe.hpp"

namespace arcade::plane::raid {

/// Shows and sounds an arcade run.
class View {
public:
    explicit View(const Raid& rules);

    void tick(sound::Cues& cues);

    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    /// Between the player and the fight above it.
    [[nodiscard]] Vec2 focus() const { return {air_.ace.at.x, 0.55F * field_size.y}; }
    [[nodiscard]] std::string_view music() const { return air_.boss ? "plane-boss" : "plane"; }

private:
    void draw_player_fire(const Scene& scene) const;
    void draw_player(const gfx::Canvas& canvas) const;

    const Raid& rules_;
    const Air& air_;
    Stagecraft stage_;
    Weather weather_;
    shooter::Wardrobe wardrobe_;
};

}  // namespace arcade::plane::raid
