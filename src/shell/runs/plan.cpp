#include "shell/runs/plan.hpp"

#include <format>

#include "arcade/core/choices.hpp"

namespace arcade::shell {

RunSpec spec_for(const Selection& selection, std::uint64_t seed) {
    RunSpec spec = game::spec_for(selection.game(), selection.mode().id, selection.choices(), seed);
    spec.waits_for_input = true;
    return spec;
}

RunPlan plan_for(GameHost& host, RunSpec spec, RunPlan::Kind kind) {
    host.lobby().complete(spec);
    const Selection selection = selection_of(host.game(), spec);
    RunPlan plan{.spec = std::move(spec),
                 .kind = selection.mode().is_practice ? RunPlan::Kind::practice : kind};
    if (plan.earns() && host.lobby().ranks(plan.spec.mode, plan.spec.choices))
        plan.table = selection.table().options;
    return plan;
}

bool starts_from_the_beginning(GameHost& host, const RunSpec& spec) {
    RunSpec usual = spec;
    usual.start.clear();
    return host.game().start(usual)->hash() == host.game().start(spec)->hash();
}

RunPlan rematch_plan(GameHost& host, RunSpec spec, Score goal, Id rival) {
    spec.waits_for_input = true;
    host.lobby().complete(spec);
    Choices within_reach = spec.choices;
    host.lobby().repair(spec.mode, within_reach);
    const Selection selection = selection_of(host.game(), spec);
    const bool is_within_reach =
        std::ranges::all_of(selection.mode().options, [&](const game::Option& option) {
            return option.is_only_looks || chosen(within_reach, option.id) == selection.choice(option);
        });
    const bool is_fair = is_within_reach && starts_from_the_beginning(host, spec);
    RunPlan plan = plan_for(host, spec, is_fair ? RunPlan::Kind::play : RunPlan::Kind::practice);
    plan.retry_start = plan.spec.start;
    plan.goal = goal;
    plan.rival = rival;
    return plan;
}

game::Game on_show(std::unique_ptr<game::Simulation> simulation, game::Lobby& lobby, const RunSpec& spec) {
    auto view = lobby.view_of(*simulation, spec);
    return game::Game(std::move(simulation), std::move(view));
}

Selection selection_of(const game::Descriptor& game, const RunSpec& spec) {
    const auto selection = Selection::named(game, spec.mode, spec.choices);
    if (!selection) throw std::runtime_error("a run names a mode or a choice that does not exist");
    return *selection;
}

std::string with_kind(const std::string& title, const Selection& selection, const RunPlan& plan,
                      const lang::Language& language) {
    if (plan.kind == RunPlan::Kind::taken_over) return title + " · " + language("kept.taken-over");
    return plan.earns() || selection.mode().is_practice ? title : title + " · " + language("kept.practice");
}

std::string slot_of(const Selection& selection, RunPlan::Kind kind) {
    const game::Mode& mode = selection.mode();
    std::string slot = dotted(selection.game().id, mode.id);
    if (kind == RunPlan::Kind::taken_over) return dotted(slot, "taken-over");
    if (!RunPlan{.kind = kind}.earns() && !mode.is_practice) return dotted(slot, "practice");
    for (const game::Option& option : mode.options) {
        if (option.splits_kept_runs) slot += std::format(",{}={}", option.id, selection.choice(option));
    }
    return slot;
}

std::string slot_of(const Selection& selection, const RunPlan& plan) {
    return plan.daily ? daily_slot(selection.game()) : slot_of(selection, plan.kind);
}

std::string daily_slot(const game::Descriptor& game) {
    return std::format("{} daily", game.id);
}

bool has_got_somewhere(const game::Descriptor& game, const RunPlan& plan, const game::Simulation& simulation,
                       const lang::Language& language) {
    RunSpec anew = plan.spec;
    anew.start = plan.retry_start;
    return simulation.place(language) != game.start(anew)->place(language);
}

bool is_worth_a_question(const Selection& selection, const RunPlan& plan, const game::Simulation& simulation,
                         const lang::Language& language) {
    if (plan.daily) return true;
    if (!plan.earns() || !selection.mode().is_long) return false;
    const auto untouched = selection.game().start(plan.spec);
    untouched->tick({});  // Some tallies, such as the balls in play, count from the first tick.
    Tallies now;
    Tallies at_first;
    simulation.tally(now);
    untouched->tally(at_first);
    return simulation.score() > 0 ||
           !std::ranges::equal(now, at_first, std::less_equal(), &Tally::count, &Tally::count) ||
           has_got_somewhere(selection.game(), plan, simulation, language);
}

}  // namespace arcade::shell
