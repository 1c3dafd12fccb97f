#include "shell/replays/playback.hpp"

namespace arcade::shell {

Playback::Playback(GameHost& host, const store::Recording& recording)
    : lobby_(host.lobby()),
      spec_(recording.run.plan.spec),
      replay_(host.game(), spec_, recording.log, recording.run.state.ticks) {
    show(0);
}

void Playback::step(sound::Cues& cues) {
    replay_.index_to(tick() + 1);  // Which finds any damage first.
    command_ = is_at_end() ? Command{} : log_.next().value();
    if (!is_at_end() || game_->simulation().outcome() != Outcome::undecided) game_->tick(command_, cues);
}

void Playback::seek(std::int64_t tick) {
    // The view sees the last moments go by, so that it shows what they set off.
    constexpr std::int64_t run_up = 20;
    replay_.index_to(tick);
    tick = std::clamp<std::int64_t>(tick, 0, replay_.length());
    if (tick < this->tick() || tick > this->tick() + run_up) show(tick - run_up);
    for (sound::Cues unheard; this->tick() < tick; unheard.clear()) step(unheard);
}

void Playback::show(std::int64_t tick) {
    auto [simulation, log] = replay_.at(tick);
    game_.reset();
    game_.emplace(on_show(std::move(simulation), lobby_, spec_));
    log_ = log;
    command_ = {};
}

}  // namespace arcade::shell
