#pragma once

#include "arcade/game/banner.hpp"
#include "arcade/gfx/effects.hpp"
#include "games/fruit/view/cast.hpp"

namespace arcade::fruit {

/// Shows a run and answers its events with effects and sounds.
class View {
public:
    explicit View(const Rules& rules) : rules_(rules), cast_(rules) {}

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const;
    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] static std::string_view music() { return "fruit"; }

private:
    void answer(Readied ready, sound::Cues& cues);
    static void answer(Dropped drop, sound::Cues& cues);
    void answer(const Bumped& bump, sound::Cues& cues);
    void answer(const Merged& merge, sound::Cues& cues);
    void answer(const Won& win, sound::Cues& cues);
    void answer(Overflowed overflow, sound::Cues& cues);
    void announce(int level_made);
    void draw_dropper(const gfx::Canvas& canvas) const;

    const Rules& rules_;
    Cast cast_;
    gfx::Effects effects_;
    game::Banner banner_;
    float clock_ = 0;
    float readied_at_ = 0;
    float merged_at_ = 0;
    float named_until_ = 0;
    int chain_ = 0;
    int announced_level_ = 0;
    float last_x_ = crate.centre().x;
    float lean_ = 0;  // The held fruit trails as it is carried.
};

}  // namespace arcade::fruit
