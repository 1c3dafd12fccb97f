#include "shell/runs/plan.hpp"

#include <format>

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
    if (plan.kind != RunPlan::Kind::practice && host.lobby().ranks(plan.spec.mode, plan.spec.choices))
        plan.table = selection.table().options;
    return plan;
}

Selection selection_of(const game::Descriptor& game, const RunSpec& spec) {
    const auto selection = Selection::named(game, spec.mode, spec.choices);
    if (!selection) throw std::runtime_error("a run names a mode or a choice that does not exist");
    return *selection;
}

std::string slot_of(const Selection& selection, RunPlan::Kind kind) {
    const game::Mode& mode = selection.mode();
    std::string slot = dotted(selection.game().id, mode.id);
    if (kind == RunPlan::Kind::practice && !mode.is_practice) return dotted(slot, "practice");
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
    if (plan.kind == RunPlan::Kind::practice || !selection.mode().is_long) return false;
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
