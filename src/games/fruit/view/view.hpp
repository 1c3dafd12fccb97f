#pragma once

#include "arcade/game/banner.hpp"
#include "arcade/game/view.hpp"
#include "arcade/gfx/effects.hpp"
#include "games/fruit/view/dropper_view.hpp"
#include "games/fruit/view/next_sign.hpp"

namespace arcade::fruit {

/// Shows a run and answers its events with effects and sounds.
class View {
public:
    /// In the built-in look.
    explicit View(const RulesWithSet& rules)
        : View(rules, std::make_shared<Theme>(Theme{.set = rules.set})) {}
    /// The theme's owner may change it between frames.
    View(const Rules& rules, std::shared_ptr<const Theme> theme)
        : rules_(rules), portraits_(rules, std::move(theme)) {}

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
    [[nodiscard]] gfx::Color juice_of(int level) const { return portraits_.of(level).look->juice; }

    const Rules& rules_;
    LevelPortraits portraits_;
    CrateView crate_view_{rules_};
    PileView pile_view_{rules_, portraits_, crate_view_};
    DropperView dropper_view_{rules_, portraits_, crate_view_, pile_view_};
    NextSign next_sign_{rules_, portraits_};
    gfx::Effects effects_;
    game::Banner banner_;
    float clock_ = 0;
    float named_until_ = 0;
    int announced_level_ = std::max(rules_.highest_level(), rules_.ladder().highest_drop);
};

}  // namespace arcade::fruit
