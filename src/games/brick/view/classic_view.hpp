#pragma once

#include "games/brick/rules/classic.hpp"
#include "games/brick/view/view.hpp"

namespace arcade::brick {

/// Answers the events of `classic` with pictures and sounds.
class ClassicView {
public:
    explicit ClassicView(const Classic& rules);

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const { return common_.focus(); }
    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] std::string_view music() const { return "brick"; }

private:
    void answer(const Launched& event, sound::Cues& cues);
    void answer(const Glanced& event, sound::Cues& cues);
    void answer(const Returned& event, sound::Cues& cues);
    void answer(const BrickBroken& event, sound::Cues& cues);
    void answer(const BallLost& event, sound::Cues& cues);
    void answer(const WallCleared& event, sound::Cues& cues);
    void answer(const WallRebuilt& event, sound::Cues& cues);

    const Classic& rules_;
    CommonView common_;
    BallView ball_;
};

}  // namespace arcade::brick
