#pragma once

#include <concepts>

#include <nlohmann/json.hpp>

#include "arcade/game/archives.hpp"
#include "arcade/game/hindsight.hpp"
#include "arcade/game/view.hpp"

// What a game writes. Every name here is required, so a misspelt one does not compile.
namespace arcade::game {

/// The rules are a value: a copy shares nothing that can change, and plays on alike.
///
/// - `tick` is called after the end too, and then only clears its events, unless the command plays on.
/// - `serialize(archive)` lists, for cereal, every field that a tick can change but the last tick's events
/// and
///   scratch space. That one list is saved, hashed, and loaded over rules just started from the same spec.
template <class Rules>
concept GameRules = std::copyable<Rules> && requires(Rules rules, const Rules seen, const Command command,
                                                     StateWriter writer, StateReader reader) {
    rules.tick(command);
    rules.serialize(writer);
    rules.serialize(reader);
    { seen.score() } -> std::same_as<Score>;
    { seen.outcome() } -> std::same_as<Outcome>;
    { seen.field() } -> std::same_as<Vec2>;
};

/// Its calls are those of `View`. It refers to the rules as a whole, and to nothing inside them.
template <class Shown>
concept GameView =
    requires(Shown view, const Shown seen, sound::Cues cues, const gfx::Canvas canvas, const Frame frame) {
        view.tick(cues);
        seen.draw(canvas, frame);
        { seen.hud(frame) } -> std::same_as<Hud>;
        { seen.summary() } -> std::same_as<std::vector<Figure>>;
        { seen.music() } -> std::same_as<std::string_view>;
        { seen.focus() } -> std::same_as<Vec2>;
    };

/// `decide` is called before each tick that it plays, and may give just an `Input`.
template <class Player>
concept GamePilot = requires(Player pilot) {
    { pilot.decide() } -> std::convertible_to<Command>;
};

/// For a game that can start part of the way in. `start_point` is null in a mode that cannot. Later revisions
/// must still read it, and it holds no tallies: a run from a start point counts afresh.
template <class Parts>
concept StartPoints = requires(const typename Parts::Rules rules) {
    { Parts::start_point(rules) } -> std::same_as<nlohmann::json>;
    { Parts::can_keep_playing(rules) } -> std::same_as<bool>;
};

/// Names a game's three classes, and says of its rules what `Simulation` asks. Views and pilots are built on
/// the rules at any tick.
template <class Parts>
concept GameParts = GameRules<typename Parts::Rules> && GameView<typename Parts::View> &&
                    GamePilot<typename Parts::Pilot> && (!Parts::has_start_points || StartPoints<Parts>) &&
                    requires(const RunSpec spec, const typename Parts::Rules rules, Tallies tallies,
                             const lang::Language language) {
                        requires std::constructible_from<typename Parts::View, const typename Parts::Rules&>;
                        requires std::constructible_from<typename Parts::Pilot, const typename Parts::Rules&>;
                        { Parts::start(spec) } -> std::same_as<typename Parts::Rules>;
                        Parts::tally(rules, tallies);
                        { Parts::place(rules, language) } -> std::same_as<std::string>;
                        { Parts::detail(rules) } -> std::same_as<nlohmann::json>;
                        { Parts::milestones(rules) } -> std::same_as<Milestones>;
                        { Parts::hazards(rules) } -> std::same_as<Hazards>;
                        { Parts::culprit(rules) } -> std::same_as<std::optional<Culprit>>;
                    };

}  // namespace arcade::game
