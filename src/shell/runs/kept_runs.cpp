#include "shell/runs/kept_runs.hpp"

#include <utility>

#include "arcade/game/replay.hpp"

namespace arcade::shell {
namespace {

/// The very tick: from the saved state or, if that is damaged, from the log. Null if neither will do.
std::unique_ptr<game::Simulation> as_it_was_left(const game::Descriptor& game, const store::StoredRun& row,
                                                 store::Store& store) {
    if (row.plan.spec.revision != game.revision) return nullptr;
    try {
        // The rules trust what they load, so it is checked first.
        if (hash_of(row.state.saved) == row.state.hash) {
            auto simulation = game.start(row.plan.spec);
            simulation->load(row.state.saved);
            return simulation;
        }
        auto simulation = game::replayed(game, row.plan.spec, store.log(row.id), row.state.ticks);
        return simulation->hash() == row.state.hash ? std::move(simulation) : nullptr;
    } catch (const std::exception&) {
        return nullptr;
    }
}

/// Makes `row`'s plan that of a run from its latest start point, under the present rules.
std::unique_ptr<game::Simulation> from_start_point(GameHost& host, store::StoredRun& row) {
    if (row.state.start_point.empty()) throw std::runtime_error("the run has no start point");
    RunSpec& spec = row.plan.spec;
    spec.start = row.state.start_point;
    spec.revision = host.game().revision;
    spec.waits_for_input = true;
    host.lobby().complete(spec);
    return host.game().start(spec);
}

}  // namespace

std::string KeptRun::label(const lang::Language& language) const {
    return score() > 0 ? language("menu.continue") + " · " + lang::number(score())
                       : language("menu.continue");
}

std::string KeptRun::describe(const lang::Language& language) const {
    if (!simulation) return language("kept.unreadable");
    std::string words = row.plan.daily ? language("daily.title") + " · " + lang::date(*row.plan.daily)
                                       : host->describe(*selection);
    for (const game::Option& option : selection->mode().options) {
        if (!row.plan.daily && !option.splits_scores && option.open_with_icon.empty())
            words.append(" · ").append(host->describe(*selection, option));
    }
    words = with_kind(words, *selection, row.plan, language);
    if (row.plan.rival != 0) words.append(" · ").append(language("replay.race"));
    words.append(" · ").append(simulation->place(language));
    if (simulation->outcome() == Outcome::undecided) return words;
    return words.append(" · ").append(
        language(simulation->outcome() == Outcome::won ? "results.won" : "results.lost"));
}

void KeptRuns::refresh() {
    if (!on_offer_) return;
    const std::vector<KeptRun> known = std::exchange(runs_, {});
    for (store::StoredRun& row : store_.kept_runs()) {
        const game::Descriptor* game = game::find_by_id(games_.catalog(), row.plan.spec.game);
        if (game == nullptr) continue;
        if (row.plan.spec.revision < game->revision && row.state.start_point.empty()) {
            end(row.id, row.state.saves);
            feedback_.notify("notice.rules-changed", {}, "info");
            continue;
        }
        const auto same = std::ranges::find_if(known, [&](const KeptRun& run) {
            return run.simulation && run.row.id == row.id && run.row.state == row.state;
        });
        runs_.push_back(same != known.end() ? *same : read(row, games_.host_of(*game)));
    }
}

KeptRun KeptRuns::read(store::StoredRun row, GameHost& host) {
    KeptRun run{std::move(row), &host};
    try {
        const Selection selection = selection_of(host.game(), run.row.plan.spec);
        run.simulation = as_it_was_left(host.game(), run.row, store_);
        if (!run.simulation) run.simulation = from_start_point(host, run.row);
        run.selection = selection;
    } catch (const std::exception&) {
        if (reported_.insert(run.row.id).second) feedback_.notify("notice.damaged-run");
    }
    return run;
}

const KeptRun* KeptRuns::find(Id run) const {
    return first([&](const KeptRun& kept) { return kept.row.id == run; });
}

const KeptRun* KeptRuns::latest() const {
    return first([](const KeptRun&) { return true; });
}

const KeptRun* KeptRuns::latest_of(const game::Descriptor& game) const {
    return first([&](const KeptRun& kept) { return &kept.host->game() == &game; });
}

const KeptRun* KeptRuns::latest_in(std::string_view slot) const {
    const auto runs = all_in(slot);
    return runs.empty() ? nullptr : runs.front();
}

std::vector<const KeptRun*> KeptRuns::all_in(std::string_view slot) const {
    std::vector<const KeptRun*> runs;
    for (const KeptRun& kept : runs_) {
        if (kept.simulation && slot_of(*kept.selection, kept.row.plan) == slot) runs.push_back(&kept);
    }
    return runs;
}

const KeptRun* KeptRuns::first(const std::function<bool(const KeptRun&)>& wanted) const {
    const auto found =
        std::ranges::find_if(runs_, [&](const KeptRun& kept) { return kept.simulation && wanted(kept); });
    return found == runs_.end() ? nullptr : &*found;
}

}  // namespace arcade::shell
