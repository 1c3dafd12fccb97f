#pragma once

#include <memory>

#include <nlohmann/json.hpp>

#include "arcade/game/game.hpp"

namespace arcade::game {

/// Joins a game's three parts. The view and the pilot are each built on a `const Rules&`, which outlives
/// them.
///
/// - `Rules(options)`: `tick(input)`, `score()`, `outcome()`, `field()`; if a won run may go on, also
///   `can_play_on()` and `play_on()`. `tick` is called after the end too, and then only clears its events.
/// - `View(rules)`: `tick(cues)`, called after each tick of the rules to answer their events, and
///   `focus`, `draw`, `hud`, `summary` and `music` as in `Game`.
/// - `Pilot(rules)`: `Input decide()`, called before each tick that it plays.
template <class Rules, class View, class Pilot, nlohmann::json (*describe)(const Rules&)>
class ComposedGame final : public Game {
public:
    explicit ComposedGame(const RunOptions& options) : rules_(options) {}
    ComposedGame(const ComposedGame&) = delete;
    ComposedGame& operator=(const ComposedGame&) = delete;

    /// The factory for a descriptor.
    static std::unique_ptr<Game> start(const RunOptions& options) {
        return std::make_unique<ComposedGame>(options);
    }

    void tick(const Input& input, sound::Cues& cues) override {
        rules_.tick(input);
        view_.tick(cues);
    }
    Input autoplay() override { return pilot_.decide(); }

    Score score() const override { return rules_.score(); }
    Outcome outcome() const override { return rules_.outcome(); }
    bool can_play_on() const override {
        if constexpr (may_play_on) return rules_.can_play_on();
        return false;
    }
    void play_on() override {
        if constexpr (may_play_on) rules_.play_on();
    }

    Vec2 field() const override { return rules_.field(); }
    Vec2 focus() const override { return view_.focus(); }
    void draw(const gfx::Canvas& canvas, const Frame& frame) const override { view_.draw(canvas, frame); }
    Hud hud(const Frame& frame) const override { return view_.hud(frame); }
    std::vector<Figure> summary() const override { return view_.summary(); }
    std::string_view music() const override { return view_.music(); }
    nlohmann::json detail() const override { return describe(rules_); }

private:
    static constexpr bool may_play_on = requires(Rules rules) { rules.play_on(); };

    Rules rules_;
    View view_{rules_};
    Pilot pilot_{rules_};
};

}  // namespace arcade::game
