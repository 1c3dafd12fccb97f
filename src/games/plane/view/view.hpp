#pragma once

#include "games/plane/rules/classic.hpp"
#include "games/plane/view/common_view.hpp"

namespace arcade::plane {

/// Shows and sounds a classic run.
class View : CommonView {
public:
    explicit View(const Classic& rules);

    void tick(sound::Cues& cues);

    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] Vec2 focus() const { return rules_.sky().player.box.centre(); }
    [[nodiscard]] static std::string_view music() { return "plane"; }

private:
    using CommonView::answer;
    void answer(const Fired& event, sound::Cues& cues);
    void answer(const ShotDown& event, sound::Cues& cues);
    void answer(const Rammed& event, sound::Cues& cues);
    void answer(const Collected& event, sound::Cues& cues);
    void answer(const LevelReached& event, sound::Cues& cues);
    void trail_smoke();

    [[nodiscard]] static Moment moment_of(const Classic& rules);
    [[nodiscard]] Vec2 place_of(Box box, float speed, float blend) const;
    [[nodiscard]] shooter::Aircraft craft_of(const Enemy& enemy, float blend) const;

    const Classic& rules_;
    int chain_ = 0;  ///< Kills in quick succession.
    int last_kill_at_ = 0;
};

}  // namespace arcade::plane
