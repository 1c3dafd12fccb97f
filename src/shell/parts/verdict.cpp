#include "shell/parts/verdict.hpp"

#include <tuple>

namespace arcade::shell {
namespace {

using IconAndPhrase = std::pair<std::string_view, std::string_view>;

IconAndPhrase compared(Score score, Score record) {
    if (record == 0) return {"star", score > 0 ? "results.first" : "results.no-score"};
    if (score == record) return {"crown", "results.tied"};
    return {"crown", score < record ? "results.short" : "results.ahead"};
}

IconAndPhrase compared_with_goal(Score score, Score goal) {
    if (score == goal) return {"flag", "results.goal-tied"};
    return {"flag", score > goal ? "results.goal-beaten" : "results.goal-missed"};
}

}  // namespace

Verdict::Verdict(const Run& run, std::span<const store::Entry> top_ten, bool is_unsaved)
    : is_win(run.simulation().outcome() == Outcome::won) {
    const Score score = run.simulation().score();
    const Score record = best_of_others(top_ten, run.id());
    const bool is_defeat = !is_win && run.selection().mode().is_match;
    // Records that are cleared take the entry of a kept run with them.
    const bool was_cleared = score > record && std::ranges::count(top_ten, run.id(), &store::Entry::id) == 0;

    is_record = run.ranks() && !was_cleared && score > record && !is_defeat;
    beats_a_record = is_record && record > 0;
    heading = is_win      ? "results.won"
              : is_defeat ? "results.defeat"
              : is_record ? "results.record"
                          : "results.lost";
    gap = std::abs(score - record);
    std::tie(icon, comparison) = run.is_autoplay()         ? IconAndPhrase{"robot", "results.computer"}
                                 : !run.ranks()            ? IconAndPhrase{"target", "results.unranked"}
                                 : was_cleared             ? IconAndPhrase{"bin", "results.cleared"}
                                 : is_unsaved && score > 0 ? IconAndPhrase{"warning", "results.unsaved"}
                                                           : compared(score, record);
    if (const Score goal = run.plan().goal; goal > 0 && !is_unsaved) {
        gap = std::abs(score - goal);
        std::tie(icon, comparison) = compared_with_goal(score, goal);
    }
}

}  // namespace arcade::shell
