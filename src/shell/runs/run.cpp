#include "shell/runs/run.hpp"

namespace arcade::shell {

Run::Run(GameHost& host, Start start, Score record_to_beat, std::optional<Bookkeeper::Ledger> ledger,
         std::unique_ptr<Rival> rival)
    : host_(host),
      id_(start.row.id),
      plan_(start.row.plan),
      selection_(selection_of(host.game(), plan_.spec)),
      game_(on_show(std::move(start.simulation), host.lobby(), plan_.spec)),
      record_to_beat_(record_to_beat),
      rival_(std::move(rival)) {
    if (rival_) rival_->playback.seek(simulation().ticks());
    if (ledger) {
        bookkeeper_.emplace(*ledger, start.row, simulation(), std::move(start.earlier_log));
    } else {
        unstored_pieces_.push_back(std::move(start.earlier_log));
    }
}

std::string Run::title(const lang::Language& language) const {
    return plan_.daily ? language("daily.title")
                       : with_kind(host_.describe(selection_), selection_, plan_, language);
}

game::Game Run::last_look() const {
    auto then = simulation().copy();
    if (simulation().outcome() == Outcome::lost && !recent_states_.front().empty()) {
        then = host_.game().start(plan_.spec);
        then->load(recent_states_.front());
    }
    return on_show(std::move(then), host_.lobby(), plan_.spec);
}

std::optional<Score> Run::lead() const {
    if (!rival_) return std::nullopt;
    return simulation().score() - rival_->playback.game().simulation().score();
}

void Run::tick(Command command, sound::Cues& cues) {
    if (is_autoplay()) command.seats = game_.autoplay().seats;
    if (!game_.tick(command, cues)) return;
    bookkeeper_ ? bookkeeper_->note(command) : unstored_log_.add(command);
    if (sound::Cues unheard; rival_) rival_->playback.step(unheard);
    if (simulation().ticks() % (ticks_per_second / 2) == 0)
        recent_states_.front() = std::exchange(recent_states_.back(), simulation().save());
}

store::Recording Run::unstored_recording() const {
    store::Recording recording{
        .run = {id_,
                plan_,
                {.ticks = simulation().ticks(), .score = simulation().score(), .hash = simulation().hash()}},
        .log = unstored_pieces_};
    recording.log.push_back(LogWriter(unstored_log_).take_piece());
    return recording;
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
