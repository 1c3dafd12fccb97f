#include "shell/runs/run.hpp"

namespace arcade::shell {
namespace {

game::Game on_show(std::unique_ptr<game::Simulation> simulation, game::Lobby& lobby, const RunSpec& spec) {
    auto view = lobby.view_of(*simulation, spec);
    return game::Game(std::move(simulation), std::move(view));
}

}  // namespace

Run::Run(GameHost& host, const store::StoredRun& row, std::unique_ptr<game::Simulation> simulation,
         Score record_to_beat, std::optional<Bookkeeper::Ledger> ledger)
    : host_(host),
      id_(row.id),
      plan_(row.plan),
      selection_(selection_of(host.game(), plan_.spec)),
      game_(on_show(std::move(simulation), host.lobby(), plan_.spec)),
      record_to_beat_(record_to_beat) {
    if (ledger) bookkeeper_.emplace(*ledger, row, game_.simulation());
}

std::string Run::title(const lang::Language& language) const {
    return plan_.daily ? language("daily.title") : host_.describe(selection_);
}

void Run::tick(Command command, sound::Cues& cues) {
    if (is_autoplay()) command.seats = game_.autoplay().seats;
    if (game_.tick(command, cues) && bookkeeper_) bookkeeper_->note(command);
}

void Run::save() {
    if (bookkeeper_) bookkeeper_->save();
}

Score best_of_others(std::span<const store::Entry> top_ten, Id run) {
    const auto other =
        std::ranges::find_if(top_ten, [&](const store::Entry& entry) { return entry.id != run; });
    return other == top_ten.end() ? 0 : other->score;
}

}  // namespace arcade::shell
