#pragma once

#include "arcade/game/banner.hpp"
#include "arcade/gfx/effects.hpp"
#include "games/fruit/view/hoist.hpp"
#include "games/fruit/view/next_sign.hpp"

namespace arcade::fruit {

/// Shows a run and answers its events with effects and sounds.
class View {
public:
    explicit View(const ThemedRules& rules) : rules_(rules) {}

    void tick(sound::Cues& cues);

    [[nodiscard]] Vec2 focus() const;
    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const;
    [[nodiscard]] game::Hud hud(const game::Frame& frame) const;
    [[nodiscard]] std::vector<game::Figure> summary() const;
    [[nodiscard]] static std::string_view music() { return "fruit"; }

private:
    static void answer(Readied ready, sound::Cues& cues);
    static void answer(Dropped drop, sound::Cues& cues);
    void answer(const Bumped& bump, sound::Cues& cues);
    void answer(const Merged& merge, sound::Cues& cues);
    void answer(const Won& win, sound::Cues& cues);
    void answer(Overflowed overflow, sound::Cues& cues);
    void announce(int level_made, int chain);
    void name(int level, gfx::Color color, int ticks);
    [[nodiscard]] gfx::Color juice_of(int level) const { return rules_.portrait(level).look->juice; }

    const ThemedRules& rules_;
    Stall stall_{rules_};
    Cast cast_{rules_, stall_};
    Hoist hoist_{rules_, stall_, cast_};
    NextSign next_sign_{rules_};
    gfx::Effects effects_;
    game::Banner banner_;
    float clock_ = 0;
    float named_until_ = 0;
    int announced_level_ = std::max(rules_.highest_level(), rules_.ladder().highest_drop);
};

}  // namespace arcade::fruit
