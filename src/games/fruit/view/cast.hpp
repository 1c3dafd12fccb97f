#pragma once

#include <vector>

#include "games/fruit/view/stall.hpp"

namespace arcade::fruit {

/// Makes the fruit in the crate act: they squash, swell, blink, look about, grin and wince.
class Cast {
public:
    Cast(const ThemedRules& rules, const Stall& stall) : rules_(rules), stall_(stall) {}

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

    const ThemedRules& rules_;
    const Stall& stall_;
    std::vector<Joining> joinings_;
    std::vector<Squash> squashes_;
    int clock_ = 0;
    int ticks_since_end_ = 0;
};

}  // namespace arcade::fruit
