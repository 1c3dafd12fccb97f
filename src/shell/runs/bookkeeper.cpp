#include "shell/runs/bookkeeper.hpp"

#include <utility>

namespace arcade::shell {
namespace {

/// A kill may cost two seconds, which leaves one for the writing.
constexpr int ticks_between_saves = ticks_per_second;
constexpr std::size_t shell_tallies = 2;

}  // namespace

Bookkeeper::Bookkeeper(Ledger ledger, const store::StoredRun& run, const game::Simulation& simulation,
                       std::string earlier_log)
    : ledger_(ledger),
      simulation_(simulation),
      id_(run.id),
      plan_(std::make_shared<const store::RunPlan>(run.plan)),
      saves_(run.state.saves),
      saved_ticks_(earlier_log.empty() ? simulation.ticks() : 0) {
    count(counted_);
    if (!earlier_log.empty()) write(std::move(earlier_log));
    if (simulation.ticks() > 0) return;
    counted_.resize(shell_tallies);  // What the game counts from the start is still to be taken in.
    write();
}

void Bookkeeper::note(const Command& command) {
    log_.add(command);
    const bool has_earned = plan_->earns() && take_tallies();
    // A slow disk gets fewer saves, not a queue of them.
    const bool is_due =
        simulation_.ticks() - saved_ticks_ >= ticks_between_saves && !ledger_.store.is_writing();
    if (has_earned || is_due || command.plays_on || simulation_.outcome() != Outcome::undecided) write();
}

void Bookkeeper::save() {
    if (simulation_.ticks() != saved_ticks_) return write();
    const auto stored = ledger_.store.run(id_);
    if (stored && stored->state.saves == saves_ && !stored->state.is_kept && can_go_on()) write();
}

bool Bookkeeper::can_go_on() const {
    return simulation_.outcome() == Outcome::undecided || simulation_.can_keep_playing();
}

bool Bookkeeper::is_overtaken() const {
    const auto stored = ledger_.store.run(id_);
    return stored && stored->state.saves > saves_;
}

void Bookkeeper::write() {
    write(log_.take_piece());
}

void Bookkeeper::write(std::string piece) {
    store::RunState state{.saves = ++saves_,
                          .ticks = simulation_.ticks(),
                          .score = simulation_.score(),
                          .is_kept = can_go_on(),
                          .saved = simulation_.save(),
                          .start_point = simulation_.start_point()};
    state.hash = hash_of(state.saved);
    ledger_.store.save_run({.id = id_,
                            .plan = plan_,
                            .state = std::move(state),
                            .from_tick = std::exchange(saved_ticks_, simulation_.ticks()),
                            .log = std::move(piece),
                            .gains = std::exchange(gains_, {}),
                            .name = ledger_.player_name.get()});
}

void Bookkeeper::count(Tallies& tallies) const {
    tallies.assign({{runs_tally, simulation_.score() > 0 ? 1 : 0}, {ticks_tally, simulation_.ticks()}});
    simulation_.tally(tallies);
}

bool Bookkeeper::take_tallies() {
    count(tallies_);
    counted_.resize(tallies_.size());
    bool has_earned = false;
    for (std::size_t index = 0; index < tallies_.size(); ++index) {
        const Tally tally = tallies_[index];
        if (tally.count <= counted_[index].count) continue;
        const store::Count gain{tally.count - std::exchange(counted_[index], tally).count, tally.count};
        add_gain(gains_, tally.id, gain);
        has_earned = ledger_.progress.add(tally.id, gain) || has_earned;
    }
    return has_earned;
}

}  // namespace arcade::shell
