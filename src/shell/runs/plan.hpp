#pragma once

#include "arcade/game/game.hpp"
#include "shell/game_host.hpp"

namespace arcade::shell {

using store::RunPlan;

/// A run of `selection` from its beginning, for a person at the ready screen.
[[nodiscard]] RunSpec spec_for(const Selection& selection, std::uint64_t seed);

/// Has the lobby complete `spec`, and finds its top ten. It throws as `Lobby::complete` does.
[[nodiscard]] RunPlan plan_for(GameHost& host, RunSpec spec, RunPlan::Kind kind = RunPlan::Kind::play);

/// Whether such a run begins where the ready screen would begin it, with these choices.
[[nodiscard]] bool starts_from_the_beginning(GameHost& host, const RunSpec& spec);

/// A run from the same start as somebody's earlier one. It is practice unless the player could start there
/// anyway.
[[nodiscard]] RunPlan rematch_plan(GameHost& host, RunSpec spec, Score goal, Id rival = 0);

/// A simulation with the view that its lobby gives it.
[[nodiscard]] game::Game on_show(std::unique_ptr<game::Simulation> simulation, game::Lobby& lobby,
                                 const RunSpec& spec);

/// Throws if the game has no such mode or choices.
[[nodiscard]] Selection selection_of(const game::Descriptor& game, const RunSpec& spec);

/// A run's title, and after it "Practice" or "Taken over" unless its mode says so.
[[nodiscard]] std::string with_kind(const std::string& title, const Selection& selection, const RunPlan& plan,
                                    const lang::Language& language);

/// A new run takes the place of those kept in its slot.
[[nodiscard]] std::string slot_of(const Selection& selection, RunPlan::Kind kind = RunPlan::Kind::play);
[[nodiscard]] std::string slot_of(const Selection& selection, const RunPlan& plan);
[[nodiscard]] std::string daily_slot(const game::Descriptor& game);

/// Whether a run has passed a checkpoint: it is no longer where a new one like it begins.
[[nodiscard]] bool has_got_somewhere(const game::Descriptor& game, const RunPlan& plan,
                                     const game::Simulation& simulation, const lang::Language& language);

/// Whether ending a kept run takes the player's word: it is a daily challenge, or a long run that has begun.
[[nodiscard]] bool is_worth_a_question(const Selection& selection, const RunPlan& plan,
                                       const game::Simulation& simulation, const lang::Language& language);

}  // namespace arcade::shell
