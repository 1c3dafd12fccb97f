#pragma once

#include <memory>

#include <nlohmann/json.hpp>

#include "arcade/game/game.hpp"

namespace arcade::game {

/// Joins a game's three parts. The view and the pilot are each built on a `const Rules&`, which outlives
/// them.
///
/// - `Rules(options)`: `tick(input)`, `score()`, `outcome()`, `field()`. `tick` is called after the end too,
///   and then only clears its events. Where they apply: `can_play_on()` and `play_on()`; `seat_count()` with
///   `tick(first, second)`; and `resume_revision()`, with a free `std::string resume_point_of(const Rules&)`
///   in the game's namespace. A free `void tally_of(const Rules&, Tallies&)` there gives the tallies.
/// - `View(rules)`: `tick(cues)`, called after each tick of the rules to answer their events, and
///   `focus`, `draw`, `hud`, `summary` and `music` as in `Game`.
/// - `Pilot(rules)`: `Input decide()`, called before each tick that it plays.
template <class Rules, class View, class Pilot, nlohmann::json (*describe)(const Rules&)>
class ComposedGame final : public Game {
public:
    explicit ComposedGame(const RunOptions& options) : rules_(options), view_(rules_) {}

    /// From a lobby: `extra` also goes to whichever of the rules and the view takes it as a second argument.
    template <class Extra>
    ComposedGame(const RunOptions& options, const Extra& extra)
        : rules_(built<Rules>(options, extra)), view_(built<View>(rules_, extra)) {}

    ComposedGame(const ComposedGame&) = delete;
    ComposedGame& operator=(const ComposedGame&) = delete;

    /// The factory for a descriptor.
    static std::unique_ptr<Game> start(const RunOptions& options) {
        return std::make_unique<ComposedGame>(options);
    }

    void tick(const Seats& seats, sound::Cues& cues) override {
        if constexpr (has_seats) {
            rules_.tick(seats.first, seats.second);
        } else {
            rules_.tick(seats.first);
        }
        view_.tick(cues);
    }
    int seat_count() const override {
        if constexpr (has_seats) return rules_.seat_count();
        return 1;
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

    void tally(Tallies& tallies) const override {
        if constexpr (requires { tally_of(rules_, tallies); }) tally_of(rules_, tallies);
    }
    int resume_revision() const override {
        if constexpr (may_resume) return rules_.resume_revision();
        return 0;
    }
    std::string resume_point() const override {
        if constexpr (may_resume) return resume_point_of(rules_);
        return {};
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
    static constexpr bool has_seats = requires(Rules rules) { rules.seat_count(); };
    static constexpr bool may_resume = requires(Rules rules) { rules.resume_revision(); };

    template <class Part, class First, class Extra>
    static Part built(const First& first, const Extra& extra) {
        if constexpr (std::is_constructible_v<Part, const First&, const Extra&>) {
            return Part(first, extra);
        } else {
            return Part(first);
        }
    }

    Rules rules_;
    View view_;
    Pilot pilot_{rules_};
};

}  // namespace arcade::game
