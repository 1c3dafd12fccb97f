#pragma once

#include <map>

#include "games/brick/rules/levels.hpp"
#include "games/brick/view/view.hpp"

namespace arcade::brick {

/// Answers the events of `levels` with pictures and sounds.
class LevelsView {
public:
    explicit LevelsView(const Levels& rules);

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const { return common_.focus(); }
    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] std::string_view music() const { return "brick"; }

private:
    /// The name of a bonus that has just been caught.
    struct Label {
        Bonus bonus;
        float x = 0;
        float age = 0;
    };

    [[nodiscard]] const Round& round() const { return rules_.round(); }
    [[nodiscard]] bool is_dark() const { return round().timed_bonuses().has(Bonus::darkness); }
    void follow_balls();

    void answer(const Launched& event, sound::Cues& cues);
    void answer(const Glanced& event, sound::Cues& cues);
    void answer(const Returned& event, sound::Cues& cues);
    void answer(const Struck& event, sound::Cues& cues);
    void answer(const BrickHeld& event, sound::Cues& cues);
    void answer(const BrickDented& event, sound::Cues& cues);
    void answer(const BrickDestroyed& event, sound::Cues& cues);
    void answer(const BrickGrown& event, sound::Cues& cues);
    void answer(const BrickHealed& event, sound::Cues& cues);
    void answer(const BonusCaught& event, sound::Cues& cues);
    static void answer(const ShotsFired& event, sound::Cues& cues);
    void answer(const Nudged& event, sound::Cues& cues);
    void answer(const SpareBallLost& event, sound::Cues& cues);
    void answer(const BallLost& event, sound::Cues& cues);
    void answer(const LevelBegan& event, sound::Cues& cues);
    void answer(const LevelEnded& event, sound::Cues& cues);

    // levels_drawing.cpp
    void draw_darkness(const gfx::Canvas& canvas, float blend) const;
    void draw_balls(const gfx::Canvas& canvas, float blend) const;
    void draw_title(const gfx::Canvas& canvas, const game::Frame& frame) const;
    void draw_drop_names(const gfx::Canvas& canvas, const game::Frame& frame) const;
    void draw_label(const gfx::Canvas& canvas, const game::Frame& frame) const;
    void draw_card(const gfx::Canvas& canvas, Box box, const lang::Language& language) const;

    const Levels& rules_;
    CommonView common_;
    std::map<int, BallView> balls_;  // By id.
    std::optional<Label> label_;
    float age_ = 0;
    float darkness_ = is_dark() ? 1 : 0;
    float title_opacity_ = round().has_launched() ? 0 : 1;
    mutable std::shared_ptr<gfx::Preload> next_landscape_;
};

}  // namespace arcade::brick
