#pragma once

#include <vector>

#include "games/fruit/view/crate_view.hpp"
#include "games/fruit/view/level_portraits.hpp"

namespace arcade::fruit {

/// How long the end of a run plays out. The results cover the field after this.
inline constexpr int ending_ticks = 60;

/// Makes the fruit in the crate act: they squash, swell, blink, look about, grin and wince.
class PileView {
public:
    PileView(const Rules& rules, const LevelPortraits& portraits, const CrateView& crate_view)
        : rules_(rules), portraits_(portraits), crate_view_(crate_view) {}

    void tick();
    void squash(const Bumped& bump);
    void join(const Merged& merge);
    void draw(const gfx::Canvas& canvas, float blend) const;

    /// The face of a fruit with nothing to react to. Each `id` blinks in its own time.
    [[nodiscard]] Expression idle_expression(int id) const;

private:
    struct Squash {
        int id;
        float depth;
        float age = 0;
    };

    /// The upper of two that merged, on its way into the lower.
    struct Joining {
        Merged merge;
        float age = 0;
    };

    void draw_joining(const gfx::Canvas& canvas, const Joining& joining) const;
    void draw_behind(const gfx::Canvas& canvas, const Fruit& fruit, float blend) const;
    /// `blend`, until the run ends and the rules stand still.
    [[nodiscard]] float share_moved(float blend) const;
    [[nodiscard]] Circle place_of(const Fruit& fruit, float blend) const;
    [[nodiscard]] Pose pose_of(const Fruit& fruit, float blend) const;
    [[nodiscard]] Expression expression_of(const Fruit& fruit) const;
    [[nodiscard]] Vec2 gaze_of(const Fruit& fruit) const;
    [[nodiscard]] bool is_reached_by_loss(const Fruit& fruit) const;

    const Rules& rules_;
    const LevelPortraits& portraits_;
    const CrateView& crate_view_;
    std::vector<Joining> joinings_;
    std::vector<Squash> squashes_;
    int clock_ = 0;
    int ticks_since_end_ = rules_.outcome() == Outcome::undecided ? 0 : ending_ticks;
};

}  // namespace arcade::fruit
